// What is the browser's own. The server's types are in types/, beside package.json.

// biome-ignore lint/suspicious/noExplicitAny: a form or an attribute takes any value
type Loose = Record<string, any>;
type Child = VNode | string | number | false | null | undefined | Child[];
type VNode = { tag: string; props: Loose; children: Child[] };
/** Attributes, on* handlers, `key`, `still`, `class` as a string or a list, and `vars` for CSS variables. */
type Props = Loose & { children?: never };
type Choice = [value: unknown, text: Child];
type Warning = { title: string; consequence: string; verb: string };

interface DialogForm<Draft> {
  title: string;
  verb: string;
  /** For `reopeners`: a name, then ids. The form closes when what the last id names has gone. */
  key?: string;
  /** What the fields start with, as plain JSON. A function gives it afresh for starting again. */
  draft?: Draft | (() => Draft);
  fields(draft: Draft): Child;
  /** What stays in sight beside the button, however long the form. */
  summary?(draft: Draft): Child;
  send(draft: Draft): Promise<unknown>;
  outOfDate?(): boolean;
}

/** How a form holds a record of the table, and how a command takes what is in the form. */
interface Editable<Draft> {
  draftOf(record: Loose): Draft;
  fieldsOf(draft: Draft): Loose;
  /** Fields that are made of the same keys of the draft. Each other one has a key of its name. */
  together?: { fields: string[]; keys: string[] };
}
/** `start` is the draft before any typing, and `was` has the record's fields as they then stood. */
type Edit<Draft> = { draft: Draft; start: Draft; was: Loose };
type Changes = { fields: Loose; was: Loose };

interface EditForm<Draft> extends Pick<DialogForm<Draft>, "title" | "verb" | "fields" | "summary"> {
  key: string;
  kind: Editable<Draft>;
  /** As it now stands. */
  record(): Loose;
  send(changes: Changes, draft: Draft): Promise<unknown>;
}

interface State extends Pick<Opening, "game" | "table" | "seq" | "drafts" | "door"> {
  /** In order. No more than `maxEvents` are loaded: older ones are fetched again if the log is paged back. */
  events: Map<number, TableEvent>;
  maxEvents: number;
  /** The latest event of each roll and note, which carries all of it. */
  subjects: Map<number, TableEvent>;
  /** The rolls among those. */
  rolls: Map<number, RollEvent>;
  connection: "live" | "reconnecting" | "gone";
  /** Whether it is the table that has gone, and not only this seat. */
  deleted?: boolean;
  /** A tab's name, and after a slash the page that is open within it. */
  tab: string;
  dialog: { title: string; key: string; draw(): Child; outOfDate?(): boolean } | null;
  forms: Loose;
  busy: boolean;
  /** Whether the action under way is taking long. */
  slow: boolean;
  /** Whether the next drawing answers a tap, a key or the end of an action. */
  touched: boolean;
  problem: string;
}
