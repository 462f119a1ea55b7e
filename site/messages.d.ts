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

/** An `error` with no `id` is the Worker's last message. */
type Said = {
  id?: number;
  status?: number;
  headers?: [string, string][];
  body?: Uint8Array<ArrayBuffer>;
  /** The one that was answered. */
  seat?: SeatToken;
  /** The table at which this request has changed the current seat. */
  moved?: string | null;
  /** Nothing was done, since the page's seat is no longer the current one. */
  outdated?: boolean;
  data?: string;
  closed?: string;
  error?: Refused;
  /** Work for the second Worker. It comes with a port, for the answer. */
  job?: Uint8Array;
  /** End the second Worker, and the job that it is running. */
  stopJob?: boolean;
};
