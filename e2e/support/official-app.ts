// Bundled into a View, as the client that a page brings of its own.

import { App } from "@modelcontextprotocol/ext-apps";

Object.assign(window, { OfficialApp: App });
