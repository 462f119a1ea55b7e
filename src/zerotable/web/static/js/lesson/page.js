// The lesson's frame: its steps, free rolls, and the way to the rulebook.

import { button } from "../core/controls.js";
import { byId, h, render } from "../core/dom.js";
import { unseen } from "../core/elements.js";
import { hooks } from "../core/store.js";
import { drawEnding } from "./ending.js";
import { drawFreeRoll } from "./free-roll.js";
import { drawFreePercentile } from "./percentile.js";
import { lesson, progress, record } from "./progress.js";
import { drawStep } from "./step.js";

const TABS = { steps: "Lesson", free: "Free rolls" };

/** @param {Record<string, string>} links The address of each, by its text. */
export function showLesson(links) {
  const app = byId("app");
  const keepTime = () => record(!document.hidden && !app.hidden);
  hooks.draw = () => {
    const title = unseen(h("h1", `Learn ${lesson.title}`));
    const parts = [h("header.top", title, drawTabs(links)), h("main", drawOpenTab())];
    render(app, h("div.frame.lesson", parts));
    keepTime();
  };
  document.addEventListener("visibilitychange", keepTime);
  hooks.draw();
}

/** @param {Record<string, string>} links */
function drawTabs(links) {
  const tabs = Object.entries(TABS).map(([tab, name]) => {
    const current = { "aria-current": tab === progress.tab ? "page" : null };
    return button(name, () => Object.assign(progress, { tab }), current);
  });
  const others = Object.entries(links).map(([name, href]) => h("a.button", { href }, name));
  return h("nav.tabs", { "aria-label": "Sections" }, tabs, others);
}

function drawOpenTab() {
  if (progress.tab === "free") {
    return lesson.game === "signal" ? drawFreeRoll() : drawFreePercentile();
  }
  return progress.at < lesson.steps.length ? drawStep() : drawEnding();
}
