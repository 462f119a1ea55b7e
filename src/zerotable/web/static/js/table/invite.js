// The GM's way to bring players in: the invite, and those who ask for their old seats.

import { attempt } from "../core/actions.js";
import { button, minor } from "../core/controls.js";
import { drawCopying } from "../core/copying.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { buttons, hint, listed, promptCard, refused } from "../core/elements.js";
import { binding, menu } from "../core/fields.js";
import { isGM, redraw, seatName, state } from "../core/store.js";
import { api, oneDevice, root } from "../core/transport.js";
import { drawDeviceCard } from "./one-device.js";
import { canShare, drawSharing, sharing, watchSharing } from "./sharing.js";

const MOST_CLAIMS_SHOWN = 3; // all of one seat's, and no more of the screen than that
const RECHECK_MS = 20_000;

let recheck = 0;
/** @type {Set<string>} */
const postponed = new Set();

export function drawThisComputerOnly() {
  const wayOut = canShare()
    ? "The invite's buttons let others in."
    : [
        "Its host can let others in from the browser that zerotable opened, or start it with ",
        [h("code", "--lan"), " for phones on this network or "],
        [h("code", "--share"), " for friends far away."],
      ];
  return h("p.notice.warn", "This link works only on this computer. ", wayOut);
}

/** @param {Link} link */
export function drawLink(link) {
  const qr = h("img.qr", { src: link.qr, alt: "The link as a QR code" });
  return [link.this_computer_only ? drawThisComputerOnly() : qr, drawCopying(link)];
}

export async function openInvite() {
  const first = await attempt(() => api.invite(false));
  if (!first) return;
  let link = first;
  const renew = (/** @type {Parameters<Api["invite"]>} */ ...how) =>
    attempt(async () => {
      link = await api.invite(...how);
    });
  const named = (/** @type {Seat} */ { id, name }) =>
    state.door.unlinked.includes(id) ? `${name} (no link)` : name;
  const replaced = "The old invite no longer works. Seats that are taken stay.";
  let moves = 0;
  sharing.moved = async () => {
    const move = ++moves;
    const moved = await api.invite(false, root).catch(() => link); // and forget a picked address
    if (move === moves) link = moved;
    redraw();
  };
  watchSharing();
  openDialog("Invite players", () => [
    drawClaims(state.door.claims),
    link.this_computer_only && canShare()
      ? [
          h("p", "Only this computer can reach the table. Where are the players?"),
          drawSharing(),
          h("div.stack.tight", hint("For another browser on this computer:"), drawCopying(link)),
        ]
      : [
          h("p", "Anyone who opens this invite can take a seat, or ask for their own."),
          drawLink(link),
          drawAddresses(link, (address) => renew(false, address)),
          drawSharing(),
        ],
    h("p.hint", { role: "status" }, `At the table: ${listed(state.table.seats.map(named))}`),
    h("p.notice", { role: "status" }, link.invite !== first.invite && replaced),
    refused(state.problem),
    button("Replace the invite", () => renew(true), "quiet"),
  ]);
}

/** @param {Schemas["Invite"]} link @param {(address: string) => unknown} pick */
function drawAddresses({ url, addresses }, pick) {
  const used = addresses.find((address) => url.startsWith(address));
  if (!used || addresses.length < 2) return null;
  /** @type {Choice[]} */
  const choices = addresses.map((address) => [address, new URL(address).hostname]);
  return menu("If phones cannot open it, try another address", ...binding(used, pick), choices);
}

/** While no player can get in: at a new table, or an imported one. */
export function drawInviteCard() {
  if (oneDevice) return drawDeviceCard();
  const players = state.table.seats.length - 1;
  if (!isGM() || players > state.door.unlinked.length) return null;
  const invite = button("Invite players", openInvite, "primary");
  const anew = "Players scan a code or open a link, give a name, and have a seat.";
  if (!players) return promptCard("Nobody has joined yet", anew, invite);
  const again = "They open this table's invite and ask for their old seats.";
  return promptCard("The players need new links", again, invite);
}

/** Over the page, where they can be postponed. The invite's dialog has them all the same. */
export function drawNewClaims() {
  const waiting = state.dialog ? [] : state.door.claims.filter(({ id }) => !postponed.has(id));
  const later = () => {
    for (const { id } of waiting) postponed.add(id);
  };
  return drawClaims(waiting, minor("Later", later));
}

/** A claim's expiry sends no update, and this device's clock may be wrong, so the server is asked. */
async function dropExpired() {
  const asked = state.door;
  const now = await api.read().catch(() => null);
  if (now && state.door === asked) state.door = now.door;
  recheck = 0;
  redraw();
}

/** @param {Schemas["Claim"][]} claims @param {Child} [later] */
function drawClaims(claims, later) {
  if (claims.length && !recheck) recheck = setTimeout(dropExpired, RECHECK_MS);
  const cards = claims.slice(0, MOST_CLAIMS_SHOWN).map(({ id, seat, code }) => {
    const answer = (/** @type {boolean} */ yes) => () => attempt(() => api.answerClaim(id, yes));
    const name = seatName(seat);
    const text = `Someone asks for the seat of ${name}. Does ${name} see `;
    const admit = button("Admit", answer(true), "primary small");
    const choices = buttons(admit, minor("Refuse", answer(false)), later);
    return h(
      "div.card.call.urgent.wrap.claim",
      { key: id },
      h("p", text, h("b", code), "?"),
      choices,
    );
  });
  return h("div.claims.stack.tight", { role: "status" }, cards);
}
