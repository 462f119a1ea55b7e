// A lesson, as zerotable.lesson makes it, and a reader's way through it.

interface LessonStep {
  kind: "place" | "throw" | "pick" | "choose" | "set" | "read";
  title: string;
  teaches: string;
  goal: string;
  hint: string;
  done: string;
  // biome-ignore lint/suspicious/noExplicitAny: each kind has its own
  solution: any;
  /** Why each possible answer is wrong: `whys[why_of[answer]]`, which is "" for a right one. */
  whys: string[];
  why_of: number[];
}

interface PlacingStep extends LessonStep {
  dice: number[];
  skillset: number;
  aspects: string[];
  wants: Record<string, number>;
  /** The total that meets each want. */
  needs: Record<string, number>;
  purse?: number;
}

interface SignalLessonLookups {
  board: BoardLookups;
  by_skillset: (Pick<BoardLookups, "group_costs" | "amounts_by_groups"> & {
    free_groups: number;
  })[];
  aspects: string[];
  standard_aspects: string[];
  most_dice: number;
  purses: number[];
  usual: { size: number; skillset: number };
}

interface DoubleZeroLessonLookups {
  targets: Record<number, Record<number, number>>;
  qualities: [quality: string, name: string, meaning: string][];
  /** By Target, for each of the `qualities`. */
  bands: Record<number, [highest: number, rolls: string][]>;
  usual: { base: number; edge: number };
}

interface Lesson {
  game: "signal" | "doublezero";
  name: string;
  title: string;
  by: string;
  changes: string[];
  steps: LessonStep[];
  lookups: SignalLessonLookups & DoubleZeroLessonLookups;
}

/** What a reader has done on one step. */
interface Attempt {
  tries: number;
  milliseconds: number;
  help: "" | "hint" | "solution";
  done: boolean;
  /** Of the last try, until the answer changes. */
  why: string;
  answer: Loose;
}

/** One kind of step. */
interface StepKind {
  blank(): Loose;
  // biome-ignore-start lint/suspicious/noExplicitAny: each kind has its own step
  /** Why the answer is wrong, or "". */
  judge(step: any, answer: Loose): string;
  solve(step: any, answer: Loose): void;
  draw(step: any, attempt: Attempt, parts: StepParts): Child;
  // biome-ignore-end lint/suspicious/noExplicitAny: each kind has its own step
}

/** What every step shows, for its kind to lay out. */
interface StepParts {
  key: string;
  coach: Child;
  note: string;
  help: Child;
  main: Child;
}
