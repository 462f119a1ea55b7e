// The lesson as a page of a server or of the site.

import { byId } from "../core/dom.js";
import { showLesson } from "./page.js";

const { rulebook = "", back = "", backTo = "" } = byId("app").dataset;
showLesson({ Rulebook: rulebook, [backTo]: back });
