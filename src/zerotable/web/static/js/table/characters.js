// The Characters tab.

import { act, attempt } from "../core/actions.js";
import { button } from "../core/controls.js";
import { openForm, withConfirmation } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { buttons, hint, listed, ranked, section, small, tag, warning } from "../core/elements.js";
import { menu, segments, upload } from "../core/fields.js";
import { fold } from "../core/names.js";
import { GM, isGM, isMine, mayActFor, seatChoices, seatName, state } from "../core/store.js";
import { api, oneDevice } from "../core/transport.js";
import { drawNotes, openNotes } from "./character-notes.js";
import { openEditor } from "./editor.js";
import { game } from "./game.js";
import { printSheet } from "./one-device.js";
import { openRemoved } from "./removed.js";
import { traitsIn } from "./sheet-rows.js";

export function drawCharacters() {
  const { characters } = state.table;
  const intro = isGM()
    ? "Your own are non-player characters, which the players cannot see."
    : "Only you and the GM see your whole sheet.";
  const ways = buttons(
    button("New character", () => openEditor(), "primary"),
    upload("Import a file", importFile),
    !oneDevice && button("Print a blank sheet", () => openPrint(), "quiet"),
    isGM() && button("Removed characters", openRemoved, "quiet"),
  );
  const adding = section("Characters", hint(intro), ways);
  const sheets = characters.toSorted((a, b) => +isMine(b) - +isMine(a)).map(drawSheet);
  // A player who has a character comes here to read it.
  if (!isGM() && characters.some(isMine)) return [...sheets, adding];
  return [adding, ...sheets, !sheets.length && h("p.empty", "No characters yet.")];
}

/** @param {File} file */
async function importFile(file) {
  const sheet = await attempt(() => api.readCharacter(file));
  if (!sheet) return;
  const add = () => act("create_character", { sheet });
  const twins = state.table.characters.filter(
    ({ seat, data }) => mayActFor(seat) && fold(data.name) === fold(sheet.name),
  );
  if (!twins.length) return add();
  /** @type {Choice[]} */
  const updates = twins.map(({ id, seat }) => [id, `Update the one that ${seatName(seat)} has`]);
  openForm({
    title: `${twins[0].data.name} is here already`,
    verb: "Import",
    draft: { character: /** @type {number | null} */ (twins[0].id) },
    fields: (draft) => [
      menu("With this file", draft, "character", [...updates, [null, "Add a second character"]]),
      draft.character &&
        hint(`An update takes the name and the ${game.traitsWord}, and adds its notes.`),
    ],
    send({ character }) {
      const was = twins.find(({ id }) => id === character)?.data;
      return character ? act("edit_character", { character, sheet, was }) : add();
    },
  });
}

/** @param {Sheet} sheet */
function drawSheet(sheet) {
  const open = mayActFor(sheet.seat);
  const unplayed = sheet.offered ? "on offer" : "hidden";
  const lists = game.sections.map((kind) => {
    const traits = traitsIn(sheet.data, kind).map(drawTrait);
    return traits.length > 0 && h("div", h("h3", kind.plural), h("ul.traits", traits));
  });
  return h(
    "article.card.stack.sheet",
    { key: sheet.id, id: `sheet-${sheet.id}` },
    h("h2", sheet.data.name, " ", tag(sheet.seat === GM ? unplayed : seatName(sheet.seat))),
    open && game.drawBelongings?.(sheet),
    h("div.sections", lists),
    drawNotes(sheet),
    open && buttons(actions(sheet)),
  );
}

/** @param {Trait} trait */
function drawTrait({ name, rank, parent }) {
  const notes = listed([parent, game.describeRank?.(rank)]);
  return h("li.spread", ranked([name, notes && small(` ${notes}`)], rank));
}

/** @param {Sheet} sheet */
function actions(sheet) {
  const consequence = "Their rolls stay in the log, and Removed characters can bring them back.";
  const asked = { title: `Remove ${sheet.data.name}?`, consequence, verb: "Remove" };
  const remove = withConfirmation(asked, () => act("remove_character", { character: sheet.id }));
  const duplicate = async () => {
    const [made] = (await act("duplicate_character", { character: sheet.id })) ?? [];
    requestAnimationFrame(() => document.getElementById(`sheet-${made?.seq}`)?.scrollIntoView());
  };
  return [
    button("Edit", () => openEditor(sheet)),
    button("Notes", () => openNotes(sheet), "quiet"),
    isGM() && button("Duplicate", duplicate, "quiet"),
    button("Print", oneDevice ? printSheet : () => openPrint(sheet), "quiet"),
    button("Export", () => attempt(() => api.saveCharacter(sheet.id)), "quiet"),
    isGM() && button("Hand to…", () => openGive(sheet), "quiet"),
    sheet.seat === GM && offerButton(sheet),
    isGM() && button("Remove", remove, "quiet"),
  ];
}

/** @param {Sheet} sheet */
function offerButton({ id, data, offered }) {
  const change = () => act("offer_character", { character: id, offered: !offered });
  if (offered) return button("Stop offering", change, "quiet");
  const consequence =
    "A player who makes a character can start from a copy. They see all of this sheet but the GM's notes.";
  const asked = { title: `Offer ${data.name} to the players?`, consequence, verb: "Offer" };
  return button("Offer…", withConfirmation(asked, change), "quiet");
}

/** @param {Sheet} sheet */
function openGive(sheet) {
  const names = seatChoices("The GM, hidden from the players").filter(([id]) => id !== sheet.seat);
  openForm({
    title: `Hand over ${sheet.data.name}`,
    verb: "Hand over",
    draft: { character: sheet.id, seat: names[0]?.[0] ?? GM },
    fields: (draft) => [
      menu("To", draft, "seat", names),
      hint("Its notes go with it. The GM's notes stay yours alone."),
    ],
    send: (draft) => act("give_character", draft),
  });
}

/** @param {Sheet} [sheet] */
function openPrint(sheet) {
  /** @type {string[] | undefined} */
  let warnings;
  openForm({
    title: `Print ${sheet?.data.name ?? "a blank sheet"}`,
    verb: "Download the PDF",
    draft: { paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4" },
    fields: (draft) => [
      hint("All that you need to play with dice and a pencil, under this table's house rules."),
      segments("Paper", draft, "paper", { a4: "A4", letter: "Letter" }),
      warning(warnings?.join(" ")),
    ],
    send: ({ paper }) =>
      attempt(async () => {
        warnings = await api.saveSheet(paper, sheet?.id);
        return !warnings.length;
      }),
  });
}
