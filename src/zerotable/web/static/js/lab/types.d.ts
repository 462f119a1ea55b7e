// The lab's own types, and short names for those that its server describes.

type LabSchemas = import("../../../../../../types/lab.js").components["schemas"];
type LabGame = Omit<LabSchemas["LabGame"], "rulings" | "situation"> &
  Record<"rulings" | "situation", Ruling[]>;
type LabAnswer = LabSchemas["LabAnswer"];
type LabSearch = LabSchemas["LabSearch"];
type LabTable = LabSchemas["LabTable"];
type LabTab = LabSchemas["Tab"];
type Grid = LabSchemas["Grid"];
type Cell = LabSchemas["Cell"];

/** Values as they are typed, by their keys. One that is left out has its default. */
type Values = Record<string, string>;

/** All that the address holds. */
interface LabParams {
  game: string;
  /** The rulings and the roll. */
  values: Values;
  pinned: Values | null;
  /** The `title`, `by` and `notes` of the file that the rules came from. */
  edition: Values;
  question: string;
  vary: { key: string; values: string }[];
  aims: Values[];
}
