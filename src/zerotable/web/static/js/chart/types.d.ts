type ChartSchemas = import("../../../../../../types/lab.js").components["schemas"];
type Chart = ChartSchemas["Chart"];
type Series = ChartSchemas["Series"];

/** A series with its look, its pinned twin, and its values as the chart's table words them. */
type Trace = {
  series: Series;
  twin?: Series;
  colour: Props;
  shape: number;
  focused: boolean;
  words(x: number, series?: Series): string;
};
type Scale = (value: number) => number;
/** Where a chart's values fall, in pixels. */
type Plot = Record<"left" | "right" | "top" | "bottom", number> &
  Record<"x" | "y", Scale> &
  Record<"places" | "xTicks" | "yTicks", number[]>;
