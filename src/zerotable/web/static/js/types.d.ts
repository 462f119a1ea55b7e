// The JSON that the server sends. table/records.py is the source.

type Child = VNode | string | number | false | null | undefined | Child[];
// biome-ignore lint/suspicious/noExplicitAny: attributes and JSON bodies take any value
type Loose = Record<string, any>;
interface VNode {
  tag: string;
  props: Loose;
  children: Child[];
}

type Ranks = Record<string, number>;
type Play = Record<string, number[]>;
type Section = "attributes" | "behaviors" | "reputations" | "equipment" | "baggage" | "skillsets";
interface Aspect {
  name: string;
  decides: string;
}
interface Seat {
  id: number;
  name: string;
}
interface Setup {
  name: string;
  game: "doublezero" | "signal";
  rulings: Loose;
  approval: boolean;
  typed_dice: boolean;
  practice: boolean;
  aspect_sets: Record<string, Aspect[]>;
}
interface Sheet {
  id: number;
  seat: number;
  data: Partial<Record<Section, Ranks>> & {
    name: string;
    skills?: Record<string, { attribute: string; rating: number }>;
    currency?: number;
    marks?: { advancement: number; reputations: Ranks };
  };
}
interface Call {
  id: number;
  seat: number;
  seat_name: string;
  asked: boolean;
  waiting_for: number[];
  label: string;
  visibility: string;
  character: number | null;
  edge: number | null;
  base: number | null;
  skill: string | null;
  attribute: string | null;
  use: string[];
  pool: number | null;
  skillset: number;
  aspects: Aspect[];
  expenses: number;
  against: { name: string; rank: number; concealed: boolean }[];
  contest: number | null;
}
interface RollBase {
  id: number;
  seat: number;
  seat_name: string;
  character: number | null;
  character_name: string | null;
  label: string;
  story: string;
  visibility: string;
  status: "open" | "done" | "voided" | "undone";
  typed: boolean;
}
interface DoubleZeroRoll extends RollBase {
  game: "doublezero";
  target: number;
  roll: number;
  quality: string;
}
interface SignalRoll extends RollBase {
  game: "signal";
  sources: { kind: string; name: string; dice: number; cost: number; concealed: boolean }[];
  skillset_name: string | null;
  free_groups: number;
  dice: number[];
  aspects: Aspect[];
  standard_aspects: string[];
  expenses: number;
  contest: number | null;
  revision: number;
  result: {
    aspects: Record<string, { dice: number[]; total: number; tier: number | null }>;
  } | null;
}
interface RollWords {
  who: string;
  result: string;
  working: string[];
  aspects: Record<string, string>;
  settled: string[];
  flags: string[];
}
interface TableEvent {
  seq: number;
  type: string;
  at: string;
  by: number;
  text: string;
  note: string;
  call?: Call;
  entry?: { amounts: Ranks; balance: number };
  roll?: DoubleZeroRoll | SignalRoll;
  words?: RollWords;
}
interface RollEvent extends TableEvent {
  roll: DoubleZeroRoll | SignalRoll;
  words: RollWords;
}
interface View {
  you: number;
  setup: Setup;
  seats: Seat[];
  characters: Sheet[];
  calls: Call[];
  open_rolls: SignalRoll[];
}
interface News {
  seq?: number;
  events: TableEvent[];
  table?: View;
  drafts?: Record<string, Play>;
}
interface Opening extends Required<News> {
  id: string;
  default_rulings: Loose;
  default_attributes: string[];
  bands: Record<string, string>;
  edges: number[];
  max_aspects: number;
}
interface Reading {
  tier: number | null;
  result: string;
  next: string;
  pay: number;
}
interface Lookups {
  revision: number;
  read_as: Record<string, string>;
  totals: Record<string, Reading[]>;
  group_costs: number[];
  meanings: Record<string, string>;
  mark: string | null;
  aim: string;
  winning_total: number;
  scale: { totals: string; tier: number; result: string }[];
}
interface Against {
  name: string;
  rank: string;
  character: number | null;
  concealed: boolean;
}
interface Link {
  url: string;
  qr: string;
  this_computer_only: boolean;
}
