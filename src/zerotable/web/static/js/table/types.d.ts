// What the table's screens hold, and what they need of a game.

type Trait = { name: string; rank: number; parent?: string };
type Rolling = { label: string; visibility: Visibility; dice: string };
type Calling = { seats: number[]; label: string; visibility: Visibility };
type Approval<Draft> = Omit<DialogForm<Draft>, "title" | "verb">;

/** For `call` and `roll`, undefined means "the first that is mine" and null means "none". */
interface Focus {
  mode: string;
  call?: number | null;
  roll?: number | null;
  /** The call that the form is answering, which a new call does not replace. */
  shown?: number;
  /** The calls to roll that have already been opened by themselves. */
  known: number[];
  /** The `seq` when this seat last sent a roll. Nothing else identifies a blind one. */
  since?: number;
  /** The roll of this seat's whose result fills the Play tab. */
  result: number | "blind" | null;
}

/** A game's terms in a form, which is sent as a call or kept as a prepared roll. */
interface CallKind<Draft extends Calling> extends Editable<Draft> {
  blank(): Draft;
  /** The fields that the next call starts with. */
  kept: string[];
  /** Who can be called besides the players. */
  others: Choice[];
  draftOf(prepared: Prepared): Draft;
  draftOfPast(calls: Call[]): Draft;
  draftOfRoll(roll: Roll): Draft;
  /** `place` tells two forms on one page apart. */
  fields(draft: Draft, place: string): Child;
  odds(draft: Draft, seats: number[], place: string): { headline?: string; drawn?: Child };
  summary(draft: Draft): string;
  terms(draft: Draft): unknown[];
  /** Each takes `fieldsOf` a draft or, with `prepared` and `was`, what differs from that one. */
  call(fields: Loose): Promise<unknown>;
  prepare(fields: Loose): Promise<unknown>;
}

/** A list of traits on a sheet. */
interface Section extends Record<"key" | "one" | "plural", string> {
  /** A new sheet's names, where none can be added or removed. */
  fixed?: string[];
  /** Where each trait names one of another section. */
  basedOn?: {
    section: Section;
    read(value: Loose): Omit<Trait, "name">;
    write(parent: string, rank: string): unknown;
  };
}

interface Game extends Record<"emblem" | "rankWord" | "traitsWord" | "approved", string> {
  glossary: Record<string, string>;
  /** What each step of a practice roll says. */
  lesson: Record<string, string>;
  visibilities: Visibility[];
  sections: Section[];
  describeRank?(rank: number): string;
  /** Fields for what a new sheet has besides its traits. */
  drawStart?(start: Loose): Child;
  drawBelongings?(sheet: Sheet): Child;
  drawRollForm(call?: Call): Child;
  // biome-ignore lint/suspicious/noExplicitAny: each game has a draft of its own
  calling: CallKind<any>;
  /** What a waiting call asks of this seat, besides a yes to the roll. */
  questionFor?(call: Call): { status: string; actions: Child } | undefined;
  approval(call: Call): Approval<Loose[string]>;
  /** For a game whose rolls stay open: the roller's view, and everyone else's. */
  drawBoard?(roll: Roll): Child;
  drawWatched?(roll: Roll): Child;
  drawOutcome(roll: Roll, words: RollWords, working: Child, large: boolean): Child;
  /** Each result that a roll had, as the game's facts name them. */
  resultsOf(roll: Roll): string[];
  rollActions?(roll: Roll): Child;
  /** What opposed rolls have in common. */
  contestOf(roll: Roll): number;
}
