// Between a page and its Worker. Python's half is in src/zerotable/device/device.py.

/** A seat's token, under its table's id. */
type SeatToken = Record<string, string>;

/** A request, or with no `method` a stream to follow. An `id` alone ends the one that had it. */
type Asked = {
  id: number;
  target?: string;
  method?: string;
  headers?: Record<string, string>;
  /** The one that the page was drawn for. */
  seat?: SeatToken;
};

type Refused = { code: string; message: string };

/** An `error` with no `id` is the Worker's last word. */
type Said = {
  id?: number;
  status?: number;
  headers?: [string, string][];
  body?: Uint8Array<ArrayBuffer>;
  /** The one that was answered. */
  seat?: SeatToken;
  /** The table at which this request has changed the seat in hand. */
  moved?: string | null;
  /** Nothing was done, since the page's seat is no longer the one in hand. */
  outdated?: boolean;
  data?: string;
  closed?: string;
  error?: Refused;
  /** Work for the second Worker. The page answers each job, in order, with `{ result }`. */
  job?: Uint8Array;
  /** Nobody waits for the last job any more. */
  drop?: boolean;
};
