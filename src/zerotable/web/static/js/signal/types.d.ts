// What Signal Zero's screens hold.

type Picks = Record<"attribute" | "behavior" | "skillset" | "pool" | "rank", string> & {
  extras: string[];
};

/** A placing at a table, which follows to the server. */
interface SharedPlacing extends Placing {
  roll: number;
  /** The Reputation that was picked for the marks. */
  mark: string | null;
  /** The server's draft, as the stream last gave it. */
  heard: string;
  /** Our own drafts that have yet to come back, so that an echo is not taken for news. */
  sent: string[];
  /** The last suggestion that was taken. */
  suggestion?: { play: string; name: string };
  /** What the suggestions are asked for: each Aspect's least result, and the ¤ to spend. */
  wishes?: { wants: Record<string, number | null>; budget: number; keep: boolean };
  sending?: { play: string; was: string };
  unsaved?: boolean;
}

/** A row for an opponent's trait. One from a sheet has an `id` and a `character`. */
type Against = {
  id?: string;
  name: string;
  rank: string;
  character: number | null;
  concealed: boolean;
};
