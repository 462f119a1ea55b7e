// A tab that is a list of pages: each row opens one, and Back returns to the list.

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { written } from "../core/elements.js";
import { show, state } from "../core/store.js";
import { focusView } from "./focus.js";

const currentTab = () => state.tab.split("/")[0];

/** @param {string} tab */
function openPage(tab) {
  show(tab);
  queueMicrotask(focusView);
}

/** @param {{page: string | number, title: string, about: string}[]} pages */
export function drawPageList(pages) {
  const rows = pages.map(({ page, title, about }) => {
    const words = [written("b.clip", title), " ", h("small.clip", about)];
    return h(
      "li",
      { key: page },
      button(words, () => openPage(`${currentTab()}/${page}`)),
    );
  });
  return h("ul.page-list", { still: true }, rows);
}

/** @param {string} title @param {Child} body @param {string} [list] What the list is called, on a page within it. */
export function drawPage(title, body, list) {
  const back = list && button(`‹ ${list}`, () => openPage(currentTab()), "quiet small");
  const head = h("div.view-head.page-head", back, written("h2.clip", title));
  const props = { tabindex: -1, "aria-label": title };
  return h(
    "section.view",
    props,
    head,
    h("div.view-body.stack", { still: true, tabindex: 0 }, body),
  );
}
