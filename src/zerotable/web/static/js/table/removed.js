// The characters that the GM has removed, and bringing one back.

import { act } from "../core/actions.js";
import { button, minor } from "../core/controls.js";
import { closeDialog, openDialog, reopeners } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { buttons, hint, refused, small, time } from "../core/elements.js";
import { Query } from "../core/query.js";
import { GM, isGM, seatName, state } from "../core/store.js";
import { api } from "../core/transport.js";

const PAGE = 60;

reopeners.removed = () => isGM() && openRemoved();

export function openRemoved() {
  const listing = new Query(api.removed);
  const page = { before: /** @type {number | undefined} */ (undefined) };
  const draw = () => {
    const present = state.table.characters.map(({ id }) => id);
    const { answer, problem } = listing.request(page.before, present);
    const events = answer?.events ?? [];
    const earlier = () => Object.assign(page, { before: events.at(-1)?.seq });
    return [
      hint(
        "A character comes back to its seat just as it left, with its notes and all it had won.",
      ),
      h("ul.rows", { key: page.before, still: true }, events.map(drawRow)),
      !events.length && !problem && h("p.empty", answer ? "None is removed." : "Looking…"),
      events.length === PAGE && buttons(minor("Show earlier", earlier)),
      refused(state.problem || problem),
    ];
  };
  openDialog("Removed characters", draw, undefined, "removed");
}

/** @param {TableEvent} event */
function drawRow({ at, character }) {
  const { id, seat, data } = /** @type {Sheet} */ (character);
  const restore = async () => {
    if (await act("restore_character", { character: id })) closeDialog();
  };
  const whose = seat === GM ? "yours" : `played by ${seatName(seat)}`;
  return h(
    "li",
    { key: id },
    h("span.name", data.name, " ", small(`${whose}, removed `, time(at))),
    button("Restore", restore, { class: "small", "aria-label": `Restore ${data.name}` }),
  );
}
