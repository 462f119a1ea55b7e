// The lesson in a rulebook's file, where it takes turns with the booklet.

import "../core/taps.js";
import { byId } from "../core/dom.js";
import { redraw } from "../core/store.js";
import { showLesson } from "./page.js";

function followAddress() {
  const learning = location.hash === "#lesson";
  byId("app").hidden = !learning;
  byId("rules").hidden = learning;
  redraw();
}

showLesson({ Rulebook: "#rules" });
byId("to-lesson").hidden = false;
byId("no-lesson").remove();
addEventListener("hashchange", followAddress);
followAddress();
