import { AppsBridge, resultData, resultText } from "@allternit/apps-bridge";
import { config } from "../kit/config.js";
import { mount } from "../kit/mount.js";

const { bridge, kits, tools } = config;

// A failure reaches the element through the bridge's state.
new AppsBridge(bridge).connect().catch(() => {});

// All that the script after this one takes from the bridge.
Object.assign(window, { AllternitApps: { AppsBridge, resultData, resultText } });

document.body.style.margin = "0";
// As an attribute, which the element sees before its first update.
if (!tools) mount(kits[0]).setAttribute("from", "result");
