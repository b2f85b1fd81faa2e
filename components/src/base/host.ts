import { AppsBridge } from "@allternit/apps-bridge";

/** Where every copy of the bridge keeps the window's one connection. */
const CONNECTION = Symbol.for("allternit.connection");

let bridge: AppsBridge | undefined;

/** The bridge that all elements share. The first use connects the page to its host. */
export function hostBridge(): AppsBridge {
  return (bridge ??= new AppsBridge());
}

/** The same, but only if the page already talks to a host: a plain page is left alone. */
export function joinedBridge(): AppsBridge | undefined {
  const page = window as { [CONNECTION]?: { handshake: { done: boolean } } };
  return page[CONNECTION]?.handshake.done ? hostBridge() : undefined;
}
