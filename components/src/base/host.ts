import { AppsBridge } from "@allternit/apps-bridge";

let bridge: AppsBridge | undefined;
let onlooker: AppsBridge | undefined;

/** The bridge that all elements share. Its first use connects the page to its host. */
export function hostBridge(): AppsBridge {
  return (bridge ??= new AppsBridge());
}

/** The same, but only if the page already talks to a host: a plain page is left alone. */
export function joinedBridge(): AppsBridge | undefined {
  // A disposed bridge never connects, but still sees the window's state.
  if (!onlooker) (onlooker = new AppsBridge()).dispose();
  const { status, result } = onlooker.state;
  return result || (status !== "connecting" && status !== "error") ? hostBridge() : undefined;
}
