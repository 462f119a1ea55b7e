// The Characters tab.

import { act, attempt } from "../core/actions.js";
import { button, minor } from "../core/controls.js";
import { closeDialog, openDialog, openForm, withConfirmation } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { buttons, hint, listed, ranked, refused, small, warning } from "../core/elements.js";
import { menu, segments, upload } from "../core/fields.js";
import { fold } from "../core/names.js";
import {
  GM,
  hooks,
  isGM,
  isMine,
  mayActFor,
  seatChoices,
  seatName,
  sheetOf,
  show,
  state,
} from "../core/store.js";
import { api, oneDevice, usualPaper } from "../core/transport.js";
import { drawNotes, openNotes } from "./character-notes.js";
import { loadStarters, openEditor } from "./editor.js";
import { game } from "./game.js";
import { drawPage, drawPageList } from "./pages.js";
import { openRemoved } from "./removed.js";
import { traitsIn } from "./sheet-rows.js";

// What this page has just made, copied or brought back opens.
hooks.event.push(({ type, by, character }) => {
  const made = type === "character_created" || type === "character_restored";
  const here = state.busy && by === state.table.you && state.tab.startsWith("characters");
  if (made && here) show(`characters/${character?.id}`);
});

/** A player who has one character comes to the tab to read it. */
export function ownSheetPage() {
  const [own, second] = state.table.characters.filter(isMine);
  return !isGM() && own && !second && `characters/${own.id}`;
}

/** @param {Sheet} sheet */
const whose = ({ seat, offered }) =>
  seat === GM ? (offered ? "on offer" : "hidden") : seatName(seat);

/** @param {string} [page] The id of the one that is open. */
export function drawCharacters(page) {
  loadStarters();
  if (page) {
    const sheet = sheetOf(Number(page));
    const body = sheet ? drawSheet(sheet) : h("p.empty", "That character is no longer here.");
    return drawPage(sheet?.data.name ?? "No character", body, "All characters");
  }
  const intro = isGM()
    ? "Your own are non-player characters, which the players cannot see."
    : "Only you and the GM see your whole sheet.";
  const ways = buttons(
    button("New character", () => openEditor(), "primary"),
    upload("Import a file", importFile),
    !oneDevice && minor("Print a blank sheet", () => openPrint()),
    isGM() && minor("Removed characters", openRemoved),
  );
  const rows = state.table.characters
    .toSorted((a, b) => +isMine(b) - +isMine(a))
    .map((sheet) => {
      const about = listed([whose(sheet), ...(game.describeBelongings?.(sheet) ?? [])], " · ");
      return { page: sheet.id, title: sheet.data.name, about };
    });
  return drawPage("Characters", [hint(intro), ways, drawPageList(rows)]);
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

/** Its controls come first, as all that follows them can change. @param {Sheet} sheet */
function drawSheet(sheet) {
  const open = mayActFor(sheet.seat);
  const lists = game.sections.map((kind) => {
    const traits = traitsIn(sheet.data, kind).map(drawTrait);
    return traits.length > 0 && h("div", h("h3", kind.plural), h("ul.traits", traits));
  });
  const tools = open && [
    button("Edit", () => openEditor(sheet), "small"),
    button("Notes", () => openNotes(sheet), "small"),
    button("More…", () => openMore(sheet), "small"),
  ];
  return h(
    "article.stack.sheet",
    h("div.row.sheet-tools", tools, h("span.tag.clip", whose(sheet))),
    open && game.drawBelongings?.(sheet),
    h("div.sections", lists),
    drawNotes(sheet),
  );
}

/** @param {Trait} trait */
function drawTrait({ name, rank, parent }) {
  const notes = listed([parent, game.describeRank?.(rank)]);
  return h("li.spread", ranked([name, notes && small(` ${notes}`)], rank));
}

/** @param {Sheet} sheet */
function openMore(sheet) {
  const { id: character, data } = sheet;
  /** @param {() => Promise<unknown>} work */
  const closing = (work) => async () => (await work()) && closeDialog();
  const consequence = "Their rolls stay in the log, and Removed characters can bring them back.";
  const remove = withConfirmation(
    { title: `Remove ${data.name}?`, consequence, verb: "Remove" },
    async () => {
      const done = await act("remove_character", { character });
      if (done) show("characters");
      return done;
    },
  );
  const choices = [
    button("Print", oneDevice ? closing(() => attempt(printPage)) : () => openPrint(sheet)),
    button(
      "Export",
      closing(() => attempt(() => api.saveCharacter(character))),
    ),
    isGM() && [
      button(
        "Duplicate",
        closing(() => act("duplicate_character", { character })),
      ),
      button("Hand to…", () => openGive(sheet)),
      sheet.seat === GM && offerButton(sheet),
      button("Remove", remove, "danger"),
    ],
  ];
  const draw = () => [h("div.stack.tight", choices), refused(state.problem)];
  openDialog(data.name, draw, () => !sheetOf(character));
}

/** With no server to make a PDF, the browser prints the page, and the game's tables after it. */
async function printPage() {
  const tables = new DOMParser().parseFromString(await api.reference(), "text/html");
  document.getElementById("reference")?.remove();
  document.body.append(...tables.body.children);
  setTimeout(print); // once the dialog has closed
  return true;
}

/** @param {Sheet} sheet */
function offerButton({ id, data, offered }) {
  const change = () => act("offer_character", { character: id, offered: !offered });
  if (offered) return button("Stop offering", async () => (await change()) && closeDialog());
  const consequence =
    "A player who makes a character can start from a copy. They see all of this sheet but the GM's notes.";
  const asked = { title: `Offer ${data.name} to the players?`, consequence, verb: "Offer" };
  return button("Offer…", withConfirmation(asked, change));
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
    draft: { paper: usualPaper },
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
