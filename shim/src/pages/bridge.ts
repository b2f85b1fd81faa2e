import { AppsBridge, type BridgeOptions } from "@allternit/apps-bridge";
import { warn } from "../host.js";

/** Connects with the options on the running script's tag, while the rest of the page is parsed. */
export function pageBridge(): AppsBridge {
  const bridge = new AppsBridge(
    JSON.parse(document.currentScript!.dataset.options!) as BridgeOptions,
  );
  bridge.connect().catch(warn);
  return bridge;
}
