// The table's page.

import { api } from "./core/transport.js";
import { openTable } from "./games.js";
import { showTable } from "./table/frame.js";
import { askToPersist } from "./table/one-device.js";

api.open().then(openTable).then(showTable).then(askToPersist);
