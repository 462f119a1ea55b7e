// Invites, and the seats with their links.

import { act, attempt } from "../core/actions.js";
import { button, field, toggle } from "../core/controls.js";
import { askFirst, openDialog, openForm, problem } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { ask, root } from "../core/http.js";
import { tag } from "../core/pieces.js";
import { api, GM, isGM, mayActFor, state } from "../core/store.js";

const base = `?base=${encodeURIComponent(root)}`;

/** @param {Link} link @param {{copied: boolean}} status */
function drawLink(link, status) {
  const copy = () => {
    // The Clipboard API would need a secure context.
    const box = /** @type {HTMLInputElement} */ (document.getElementById("link"));
    box.select();
    box.setSelectionRange(0, box.value.length); // all that selects on an iPhone
    status.copied = document.execCommand("copy");
  };
  const local = h(
    "p.notice.warn",
    {},
    "This link works only on this computer. For phones, start the server again with ",
    h("code", {}, "--lan"),
    ".",
  );
  return [
    link.this_computer_only && local,
    h("img.qr", { src: link.qr, alt: "The link as a QR code" }),
    h(
      "div.row",
      {},
      h("input", { id: "link", value: link.url, readonly: true, "aria-label": "Link" }),
      button(status.copied ? "Copied" : "Copy", copy, { class: "primary" }),
    ),
  ];
}

export async function openInvite() {
  /** @type {Link | undefined} */
  let link = await attempt(() => ask("GET", `${api}/invite${base}`));
  const status = { copied: false, replaced: false };
  const replace = () =>
    attempt(async () => {
      link = await ask("POST", `${api}/invite${base}`);
      Object.assign(status, { copied: false, replaced: true });
    });
  if (!link) return;
  openDialog("Invite players", () =>
    h(
      "div.stack",
      {},
      h("p", {}, "Anyone who scans this code or opens the link can take a seat."),
      link && drawLink(link, status),
      h(
        "p.hint",
        { role: "status" },
        `At the table: ${state.table.seats.map(({ name }) => name).join(", ")}`,
      ),
      h(
        "p.notice",
        { role: "status" },
        status.replaced && "The old invite no longer works. Seats that are taken stay.",
      ),
      problem(),
      button("Replace the invite", replace, { class: "quiet" }),
    ),
  );
}

export function drawInviteCard() {
  return h(
    "section.card.call.urgent",
    { key: "invite" },
    h("h2", {}, "Nobody has joined yet"),
    h("p.hint", {}, "Players scan a code or open a link, give a name, and have a seat."),
    h("div.buttons", {}, button("Invite players", openInvite, { class: "primary" })),
  );
}

/** @param {Seat} seat @param {boolean} [revoke] */
async function showLink(seat, revoke) {
  if (revoke && !(await act("revoke_links", { seat: seat.id }))) return;
  const link = await attempt(() => ask("POST", `${api}/seats/${seat.id}/links${base}`));
  const status = { copied: false };
  const warning = h("p", {}, `Whoever opens this link plays as ${seat.name}. Keep it private.`);
  if (link)
    openDialog(`Link for ${seat.name}`, () => h("div.stack", {}, warning, drawLink(link, status)));
}

/** @param {Seat} seat */
function openLink(seat) {
  if (!isGM()) return showLink(seat);
  const draft = { revoke: false };
  const hint = "for a phone that is lost, or a link that got out";
  return openForm(
    `New link for ${seat.name}`,
    "Make the link",
    () =>
      toggle(`Close the seat's ${seat.id === GM ? "other" : "old"} links`, draft, "revoke", hint),
    () => showLink(seat, draft.revoke),
  );
}

/** @param {Seat} seat */
function openRename(seat) {
  const draft = { seat: seat.id, name: seat.name };
  openForm(
    `Rename ${seat.name}`,
    "Rename",
    () => field("Name", draft, "name", { maxlength: 80, "data-first": true }),
    () => act("rename_seat", draft),
  );
}

/** @param {Seat} seat */
function drawSeat(seat) {
  const small = { class: "quiet small" };
  const mine = seat.id === state.table.you;
  const remove = () =>
    askFirst(
      `Remove ${seat.name}?`,
      "Their links stop working. Their rolls and characters stay. To keep them from joining again, replace the invite too.",
      "Remove",
      "remove_seat",
      { seat: seat.id },
    );
  return h(
    "li",
    { key: seat.id },
    h(
      "span.name",
      {},
      seat.name,
      " ",
      seat.id === GM && tag("gamemaster"),
      " ",
      mine && tag("you"),
    ),
    mayActFor(seat.id) &&
      h(
        "span.buttons",
        {},
        button(mine ? "Link for another device" : "New link", () => openLink(seat), small),
        button("Rename", () => openRename(seat), small),
        !mine && button("Remove", remove, small),
      ),
  );
}

export function drawSeats() {
  return h(
    "section.card.stack",
    {},
    h("h2", {}, "Seats"),
    h("ul.rows", {}, state.table.seats.map(drawSeat)),
    isGM() && h("div.buttons", {}, button("Invite players", openInvite)),
  );
}
