// The questions, under the few topics that they fall into.

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { lab, openTab, tabOf, theGame } from "./state.js";

export function drawTabs() {
  const { tabs } = theGame();
  const open = tabOf(openTab());
  const show = (/** @type {LabTab} */ tab) => () => {
    lab.params.question = tab.id;
    lab.listing = false;
  };
  const firsts = tabs.filter((tab) => tab === tabs.find(({ topic }) => topic === tab.topic));
  const topics = firsts.map((first) => {
    const current = first.topic === open.topic;
    const props = { key: first.topic, "aria-current": current };
    return button(first.topic, show(current ? open : first), props);
  });
  const questions = tabs
    .filter(({ topic }) => topic === open.topic)
    .map((tab) =>
      button(tab.text, show(tab), { key: tab.id, "aria-current": tab === open && "page" }),
    );
  // A phone has no room for both the list and the answer.
  const toggle = () => Object.assign(lab, { listing: !lab.listing });
  const more =
    questions.length > 1 &&
    button(`${questions.length - 1} more`, toggle, { class: "more", "aria-expanded": lab.listing });
  return h(
    "nav",
    { "aria-label": "Questions" },
    h("div.topics", topics),
    h("div.questions", { role: "group", "aria-label": open.topic }, h("div", questions), more),
  );
}
