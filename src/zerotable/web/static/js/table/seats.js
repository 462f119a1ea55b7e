// The seats, with their links.

import { act, attempt } from "../core/actions.js";
import { button, minor } from "../core/controls.js";
import { openDialog, openForm, openRename, withConfirmation } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { buttons, tag, written } from "../core/elements.js";
import { toggle } from "../core/fields.js";
import { GM, isGM, mayActFor, state } from "../core/store.js";
import { api, oneDevice } from "../core/transport.js";
import { drawLink, openInvite } from "./invite.js";
import { openAddPlayer } from "./one-device.js";

/** @param {Seat} seat @param {boolean} [revoke] */
async function showLink(seat, revoke) {
  if (revoke && !(await act("revoke_links", { seat: seat.id }))) return;
  const link = await attempt(() => api.link(seat.id));
  const caution = h("p", `Whoever opens this link plays as ${seat.name}. Keep it private.`);
  if (link) openDialog(`Link for ${seat.name}`, () => [caution, drawLink(link)]);
  return link;
}

/** @param {Seat} seat */
function openLink(seat) {
  if (!isGM()) return showLink(seat);
  const label = `Close the seat's ${seat.id === GM ? "other" : "old"} links`;
  const why = "for a phone that is lost, or a link that got out";
  return openForm({
    title: `New link for ${seat.name}`,
    verb: "Make the link",
    draft: { revoke: false },
    fields: (draft) => toggle(label, draft, "revoke", why),
    send: ({ revoke }) => showLink(seat, revoke),
  });
}

/** @param {Seat} seat */
function drawSeat(seat) {
  const { id, name } = seat;
  const mine = id === state.table.you;
  const consequence = oneDevice
    ? "Their rolls and characters stay."
    : "Their links stop working, and the invite is replaced, so anyone yet to join needs the new one. Their rolls and characters stay.";
  const asked = { title: `Remove ${name}?`, consequence, verb: "Remove" };
  const remove = withConfirmation(asked, () => act("remove_seat", { seat: id }));
  const now = () => state.table.seats.find((other) => other.id === id) ?? seat;
  const rename = () =>
    openRename(`Rename ${name}`, "Name", `seat ${id} 0`, now, (to) =>
      act("rename_seat", { seat: id, ...to }),
    );
  const actions = buttons(
    !oneDevice && minor(mine ? "Link for another device" : "New link", () => openLink(seat)),
    minor("Rename", rename),
    !mine && minor("Remove", remove),
  );
  const notes = [
    id === GM && "gamemaster",
    mine && "you",
    !oneDevice && state.door.unlinked.includes(id) && "no link",
  ];
  const who = h(
    "span.name.row",
    written("span.clip", name),
    notes.map((note) => note && [" ", tag(note)]),
  );
  return h("li", { key: id }, who, mayActFor(id) && actions);
}

export function drawSeats() {
  const add = oneDevice
    ? button("Add a player", openAddPlayer)
    : button("Invite players", openInvite);
  const invite = isGM() && buttons(add);
  return [invite, h("ul.rows.seats", { still: true }, state.table.seats.map(drawSeat))];
}
