import * as officialHost from "./official-host.js";

Object.assign(window, { officialHost });
