// Short names for the generated types of what the server sends and takes.

type Schemas = import("./api.js").components["schemas"];
type Routes = import("./api.js").paths;

type Command =
  Routes["/api/tables/{table}/commands"]["post"]["requestBody"]["content"]["application/json"];
/** The server reads a number from the text that was typed for it. */
type Typed<T> = T extends number
  ? number | string
  : T extends object
    ? { [K in keyof T]: Typed<T[K]> }
    : T;
type CommandType = NonNullable<Command["type"]>;
type Fields<T extends CommandType> = Typed<Omit<Extract<Command, { type?: T }>, "type">>;
/** TypeScript would let a variable or a spread carry a field that the server refuses. */
type Exactly<Given, Known> = Given & Record<Exclude<keyof Given, keyof Known>, never>;

type Opening = Schemas["Opening"] & { game: DoubleZeroFacts | SignalFacts };
type News = Schemas["Events"] & Partial<Schemas["Opening"]>;
type TableEvent = Schemas["DescribedEvent"];
type RollEvent = TableEvent & { roll: Roll; words: RollWords };
type RollWords = Schemas["RollWords"];
type Roll = NonNullable<TableEvent["roll"]>;
type Call = NonNullable<TableEvent["call"]>;
type Sheet = NonNullable<TableEvent["character"]>;
type Prepared = NonNullable<TableEvent["prepared"]>;
type Seat = Schemas["SeatView"];
type Ruling = Schemas["Ruling"];
type Visibility = Roll["visibility"];
type Link = Schemas["Invite" | "SeatLink"];
type Previews = { doublezero_roll: Schemas["CheckPreview"]; signal_roll: Schemas["PoolPreview"] };

/** Of a sheet that is not theirs, a seat sees only some parts. */
type Seen<View extends Sheet> = Omit<View, "data"> & {
  data: { name: string } & Partial<Extract<View["data"], { attributes: object }>>;
};

type DoubleZeroFacts = Schemas["DoubleZeroFacts"];
type DoubleZeroSheet = Seen<Schemas["DoubleZeroSheetView"]>;
type DoubleZeroCall = Schemas["DoubleZeroCallView"];
type DoubleZeroPrepared = Schemas["DoubleZeroPreparedView"];
type DoubleZeroRoll = Schemas["DoubleZeroRollView"];

type SignalFacts = Schemas["SignalFacts"];
type SignalSetup = Schemas["SignalSetupView"];
type SignalSheet = Seen<Schemas["SignalSheetView"]>;
type SignalCall = Schemas["SignalCallView"];
type SignalPrepared = Schemas["SignalPreparedView"];
type Situation = Schemas["SituationView"];
type SignalRoll = Schemas["SignalRollView"];
type Aspect = Schemas["AspectView"];
type Play = Schemas["Draft"]["play"];
type Lookups = Schemas["Lookups"];
