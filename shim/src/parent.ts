/**
 * Puts a stand-in at `window.parent`: across origins, its `postMessage` cannot be replaced. `take`
 * sees each message and returns whether it dealt with it; the others go on to the host.
 */
export function interceptParent(take: (message: Record<string, unknown>) => boolean): void {
  const host = parent;
  const postMessage = (message: unknown, ...rest: [options?: WindowPostMessageOptions]): void => {
    if (!take(Object(message) as Record<string, unknown>)) host.postMessage(message, ...rest);
  };
  Object.assign(window, { parent: { postMessage } });
  // Views compare the sender with `window.parent`.
  addEventListener("message", (event) => event.source === host && fromParent(event), true);
}

/** The constructor takes only a real window as the source. */
function fromParent(event: MessageEvent): MessageEvent {
  return Object.defineProperty(event, "source", { value: parent, configurable: true });
}

/** Gives the View a message from its parent, in a task of its own like a real one. */
export function deliver(data: unknown): void {
  setTimeout(() => dispatchEvent(fromParent(new MessageEvent("message", { data }))));
}
