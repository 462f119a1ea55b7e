// What the board is given. It knows no table, seat or network.

/** Dice in the order in which they were placed. */
type Placed = { aspect: string; face: number }[];
type Sums = ReturnType<typeof import("./tally.js").tally>;
type Pile = Sums["aspects"][number];
type BoardLookups = Omit<Lookups, "revision" | "mark">;
type BoardRoll = Pick<SignalRoll, "dice" | "aspects" | "standard_aspects" | "free_groups">;

/** Plain JSON, which the board changes and its owner keeps. */
interface Placing {
  placed: Placed;
  history: Placed[];
  /** Where a tapped die goes. */
  aspect: string;
  /** Whether the last tap was on a group that the purse cannot pay for. */
  refused?: boolean;
}

interface BoardOptions {
  roll: BoardRoll;
  lookups: BoardLookups;
  placing: Placing;
  purse: number;
  /** Tells one roll's board from the next. */
  key: string;
  /** No die moves while it is. */
  locked?: boolean;
  /** Called after each tap, drag or key, to draw it again. `moved` is whether the play changed. */
  onchange(moved: boolean): void;
  head?: Child;
  /** In place of the line that says where a tapped die goes. */
  prompt?: Child;
  /** In place of the line that says how the play stands. */
  note?: string;
  /** The buttons that follow Undo. */
  actions?(board: Board): Child;
}

type Board = BoardOptions & { sums: Sums };
