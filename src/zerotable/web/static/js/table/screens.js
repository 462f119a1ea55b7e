// The GM's shared screens.

import { attempt } from "../core/actions.js";
import { button, minor } from "../core/controls.js";
import { openDialog, withConfirmation } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { buttons, hint, tag } from "../core/elements.js";
import { state } from "../core/store.js";
import { api, screenPage } from "../core/transport.js";
import { drawLink } from "./invite.js";

/** @param {Schemas["Screen"]} screen */
const nameOf = ({ overlay, code }) => `${overlay ? "Overlay" : "Screen"} ${code}`;

/** @param {boolean} overlay */
async function add(overlay) {
  const link = await attempt(() => api.addScreen(overlay));
  if (!link) return;
  const how = overlay
    ? "Add this link to your streaming program as a browser source, at 1920×1080. It stays clear until there is a roll."
    : "Open this link on the TV, or open it here and cast that tab. Your own seat stays as it is.";
  const here = h("a.button", { href: screenPage(link.token), target: "_blank" }, "Open it here");
  const once = hint("The link is shown only now. Whoever has it can watch, until you end it.");
  openDialog(nameOf(link), () => [h("p", how), drawLink(link), buttons(here), once]);
}

/** @param {Schemas["Screen"]} screen */
function drawScreen(screen) {
  const { id, overlay, invite } = screen;
  const name = nameOf(screen);
  const showInvite = (/** @type {boolean} */ shown) => () =>
    attempt(() => api.changeScreen(id, shown).then(() => true));
  const showing = {
    title: `Show the invite on ${name}?`,
    consequence:
      "Anyone who sees the code can take a seat, so keep it away from cameras and streams. Replacing the invite takes it down.",
    verb: "Show it",
  };
  const ending = {
    title: `End ${name}?`,
    consequence: "It goes dark at once, and its link stops working.",
    verb: "End it",
  };
  const end = () => attempt(() => api.endScreen(id).then(() => true));
  const actions = buttons(
    invite
      ? minor("Hide the invite", showInvite(false))
      : !overlay && minor("Show the invite", withConfirmation(showing, showInvite(true))),
    minor("End", withConfirmation(ending, end)),
  );
  return h("li", { key: id }, h("span.name", name, invite && [" ", tag("invite")]), actions);
}

export function drawScreens() {
  const screens = state.door.screens ?? [];
  return [
    hint("For a TV or a stream. A screen shows only what every player sees, and cannot play."),
    buttons(
      button("Add a screen", () => add(false)),
      button("Add a stream overlay", () => add(true)),
    ),
    h("ul.rows", { still: true }, screens.map(drawScreen)),
  ];
}
