import type { BridgeState } from "@allternit/apps-bridge";
import type { ReactiveController, ReactiveElement } from "lit";
import { stateContent } from "./content.js";
import { hostBridge, joinedBridge } from "./host.js";

type Host = ReactiveElement & { from: string | undefined; path: string | undefined };

/** Redraws an element when the host's context changes, and feeds it if it has `from="result"`. */
export class HostController implements ReactiveController {
  readonly #element: Host;
  #unsubscribe: (() => void) | undefined;
  #sources: unknown[] = [];

  constructor(element: Host) {
    this.#element = element;
    element.addController(this);
  }

  /** An element with data of its own may be drawn before the host has named its locale. */
  readonly #awaitHost = (): void => {
    if (!this.#unsubscribe && joinedBridge()) this.#element.requestUpdate();
  };

  hostConnected(): void {
    addEventListener("message", this.#awaitHost);
    this.#element.requestUpdate();
  }

  hostDisconnected(): void {
    removeEventListener("message", this.#awaitHost);
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  hostUpdate(): void {
    const element = this.#element;
    const feeds = element.from === "result";
    const bridge = feeds ? hostBridge() : joinedBridge();
    if (!bridge || !element.isConnected) return;
    this.#unsubscribe ??= bridge.subscribe(() => element.requestUpdate());
    if (feeds) this.#feed(bridge.state);
  }

  /** A change of theme must not replace data that the page has refreshed since the result. */
  #feed(state: BridgeState): void {
    const { path } = this.#element;
    const sources = [state.status, state.result, path];
    if (sources.every((source, index) => source === this.#sources[index])) return;
    this.#sources = sources;
    Object.assign(this.#element, stateContent(state, path));
  }
}
