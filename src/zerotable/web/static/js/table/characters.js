// The Characters tab.

import { act, attempt } from "../core/actions.js";
import { button, group, menu, radios, upload } from "../core/controls.js";
import { askFirst, openForm } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { ask, respond, root } from "../core/http.js";
import { ranked, tag } from "../core/pieces.js";
import * as store from "../core/store.js";
import { drawPurse } from "../signal/purse.js";
import { openEditor, sections } from "./editor.js";

const { api, GM, isGM, state } = store;

export function drawCharacters() {
  const { characters, you } = state.table;
  const mineFirst = characters.toSorted((a, b) => Number(b.seat === you) - Number(a.seat === you));
  const intro = isGM()
    ? "Your own are non-player characters, which the players cannot see."
    : "Only you and the GM see your whole sheet.";
  const adding = h(
    "section.card.stack",
    { key: "adding" },
    h("h2", {}, "Characters"),
    h("p.hint", {}, intro),
    h(
      "div.buttons",
      {},
      button("New character", () => openEditor(), { class: "primary" }),
      upload("Import a file", importFile),
      button("Print a blank sheet", () => openPrint(), { class: "quiet" }),
    ),
  );
  // A player who has a character comes here to read it.
  const sheets = mineFirst.map(drawSheet);
  const reading = !isGM() && mineFirst[0]?.seat === you;
  return reading
    ? [...sheets, adding]
    : [adding, ...sheets, !sheets.length && h("p.empty", {}, "No characters yet.")];
}

/** @param {File} file */
async function importFile(file) {
  const path = `${store.page}/files/character?name=${encodeURIComponent(file.name)}`;
  const sheet = await attempt(() => ask("POST", path, file));
  if (sheet) await act("create_character", { sheet });
}

/** @param {Sheet} sheet */
function drawSheet(sheet) {
  const open = store.mayActFor(sheet.seat);
  const owner = sheet.seat === GM ? "hidden" : store.seatName(sheet.seat);
  const lists = sections().map(({ key, plural }) => {
    const traits = Object.entries(sheet.data[key] ?? {}).map(([name, value]) => trait(name, value));
    return traits.length > 0 && h("div", {}, h("h3", {}, plural), h("ul.traits", {}, traits));
  });
  return h(
    "article.card.stack.sheet",
    { key: sheet.id },
    h("h2", {}, sheet.data.name, " ", tag(owner)),
    open && store.isSignal() && drawPurse(sheet),
    h("div.sections", {}, lists),
    open && h("div.buttons", {}, actions(sheet)),
  );
}

/** @param {string} name @param {number | {attribute: string, rating: number}} value */
function trait(name, value) {
  const rating = typeof value === "number" ? value : value.rating;
  const band = !store.isSignal() && store.opening.bands[rating];
  const notes = [typeof value !== "number" && value.attribute, band].filter(Boolean).join(", ");
  return h("li", {}, ranked([name, notes && h("small", {}, ` ${notes}`)], rating));
}

/** @param {Sheet} sheet */
function actions(sheet) {
  const quiet = { class: "quiet" };
  const remove = () =>
    askFirst(
      `Remove ${sheet.data.name}?`,
      "Their rolls stay in the log. Export the file first if you may want them back.",
      "Remove",
      "remove_character",
      { character: sheet.id },
    );
  return [
    button("Edit", () => openEditor(sheet)),
    button("Print", () => openPrint(sheet), quiet),
    h(
      "a.button.quiet",
      { href: `${root}${api}/characters/${sheet.id}/file`, download: "" },
      "Export",
    ),
    isGM() && [button("Hand to…", () => openGive(sheet), quiet), button("Remove", remove, quiet)],
  ];
}

/** @param {Sheet} sheet */
function openGive(sheet) {
  const seats = state.table.seats.filter(({ id }) => id !== sheet.seat);
  const draft = { character: sheet.id, seat: seats[0]?.id ?? GM };
  const name = (/** @type {Seat} */ seat) =>
    seat.id === GM ? "The GM, hidden from the players" : seat.name;
  openForm(
    `Hand over ${sheet.data.name}`,
    "Hand over",
    () =>
      menu(
        "To",
        draft,
        "seat",
        seats.map((seat) => [seat.id, name(seat)]),
      ),
    () => act("give_character", draft),
  );
}

/** @param {Sheet} [sheet] */
function openPrint(sheet) {
  const draft = { paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4" };
  /** @type {string[]} */
  let warnings = [];
  const download = async () => {
    const whose = sheet ? `&character=${sheet.id}` : "";
    const response = await respond("GET", `${api}/sheet?paper=${draft.paper}${whose}`);
    const href = URL.createObjectURL(await response.blob());
    const name = response.headers.get("Content-Disposition")?.split("''")[1] ?? "sheet.pdf";
    Object.assign(document.createElement("a"), {
      href,
      download: decodeURIComponent(name),
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    warnings = JSON.parse(response.headers.get("Sheet-Warnings") ?? "[]");
    return !warnings.length;
  };
  const papers = () =>
    radios("paper", draft, "paper", [
      ["a4", "A4"],
      ["letter", "Letter"],
    ]);
  openForm(
    sheet ? `Print ${sheet.data.name}` : "Print a blank sheet",
    "Download the PDF",
    () => [
      h(
        "p.hint",
        {},
        "All that you need to play with dice and a pencil, under this table's house rules.",
      ),
      group("Paper", "segments", papers()),
      h("p.notice.warn", { role: "status" }, warnings.join(" ")),
    ],
    () => attempt(download),
  );
}
