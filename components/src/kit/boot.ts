// The one script of a kit View that runs as the page is parsed.

import {
  AppsBridge,
  resultData,
  resultText,
  watchWindowState,
  windowState,
} from "@allternit/apps-bridge/core";
import { inNextTask } from "../base/next-task.js";
import { config } from "./config.js";
import { FIRST_SCRIPTS, runHeldScripts } from "./held-scripts.js";

// A failure reaches the screen through the bridge's state.
new AppsBridge(config.bridge).connect().catch(() => {});

// All that the chunks take from the bridge.
Object.assign(window, {
  AllternitApps: { AppsBridge, resultData, resultText, watchWindowState, windowState },
});

// A message leaves for the host's process only when its task ends. So the handshake is on its way
// while the rest is compiled.
inNextTask(() => runHeldScripts(FIRST_SCRIPTS));
