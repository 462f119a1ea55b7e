import assert from "node:assert/strict";
import { test } from "node:test";
import {
  appendRow,
  difference,
  rated,
  rowsOf,
  validate,
} from "../../../src/zerotable/web/static/js/table/sheet-rows.js";

const attributes = { key: "attributes", one: "Attribute", fixed: ["Body", "Mind"] };
const read = ({ attribute, rating }) => ({ parent: attribute, rank: rating });
const write = (attribute, rating) => ({ attribute, rating });
const skills = { key: "skills", basedOn: { section: attributes, read, write } };
const sections = [attributes, skills];
const sheet = { attributes: { Body: 9, Mind: 7 }, skills: { Chess: write("Mind", 3) } };

/** The rows go through JSON, since a form has to be able to. */
function edited(edit) {
  const rows = JSON.parse(JSON.stringify(rowsOf(sections, sheet)));
  edit(rows);
  return difference(sections, rows, rowsOf(sections, sheet));
}

test("an edit holds only what changed", () => {
  const { changes } = edited((rows) => Object.assign(rows.attributes[0], { rank: "10" }));
  assert.deepEqual(changes, { attributes: { Body: "10" }, skills: {} });
});

test("renaming an Attribute is no change to its Skills", () => {
  assert.deepEqual(
    edited((rows) => Object.assign(rows.attributes[1], { name: "Wits" })),
    {
      renames: { attributes: { Mind: "Wits" }, skills: {} },
      changes: { attributes: {}, skills: {} },
      known: { attributes: ["Body", "Mind"], skills: ["Chess"] },
    },
  );
});

test("a new row in a removed row's place is a new trait, even at the same rating", () => {
  const { renames, changes } = edited((rows) => {
    rows.skills.pop();
    appendRow(rows, skills);
    Object.assign(rows.skills[0], { name: "Go", rank: "3", parent: rows.attributes[1].id });
  });
  assert.deepEqual([renames.skills, changes.skills], [{ Chess: null }, { Go: write("Mind", "3") }]);
});

test("a new sheet has the fixed rows, and drops a blank one", () => {
  const { changes } = difference(sections, rowsOf(sections));
  assert.deepEqual(changes, { attributes: { Body: "", Mind: "" }, skills: {} });
});

test("a name twice in one section is found, and blank rows are not twins", () => {
  const rows = rowsOf(sections);
  appendRow(rows, skills);
  assert.equal(validate(sections, rows), "");
  rows.attributes[1].name = "Body";
  assert.equal(validate(sections, rows), '"Body" is there twice.');
});

test("a partial sheet is offered the Attributes that it lacks, and sends only those rated", () => {
  const guard = { attributes: { mind: 9 } };
  const [before, rows] = [rowsOf(sections, guard), rowsOf(sections, guard)];
  const sent = () => difference(sections, rated(sections, rows), rated(sections, before));
  assert.deepEqual(
    rows.attributes.map(({ name }) => name),
    ["mind", "Body"],
  );
  assert.deepEqual(sent().changes.attributes, {});
  appendRow(rows, skills, { name: "Chess", rank: 2 });
  assert.equal(validate(sections, rated(sections, rows)), "");
  [rows.attributes[0].rank, rows.attributes[1].rank] = ["", "4"];
  assert.match(validate(sections, rated(sections, rows)), /"Chess" adds to/);
  assert.deepEqual(sent().renames.attributes, { mind: null });
  assert.deepEqual(sent().changes.attributes, { Body: "4" });
});

test("of a Skill, only the part that changed is sent", () => {
  const change = (part) => edited((rows) => Object.assign(rows.skills[0], part)).changes.skills;
  assert.deepEqual(change({ rank: "4" }), { Chess: { rating: "4" } });
  assert.deepEqual(change({ parent: 1 }), { Chess: { attribute: "Body" } });
});
