import type { AppsBridge, JsonObject } from "@allternit/apps-bridge";
import { read } from "../base/fields.js";
import { toCallError } from "../calls/call.js";
import { Observable } from "../calls/observable.js";

// Keys of the view state, and so a stored format. Each says that the result which the host keeps,
// and shows again in a reopened chat, is no longer the one to show.
export const WROTE = "allternit/wrote";
export const RELOAD = "allternit/reload";

/** A reload's arguments give way where they would crowd out the View's own state. */
function fitted(state: JsonObject, maxBytes = Infinity): JsonObject {
  const reload = state[RELOAD];
  return reload && new TextEncoder().encode(JSON.stringify(state)).length > maxBytes
    ? { ...state, [RELOAD]: { tool: read(reload, "tool") } }
    : state;
}

/** The View's saved state, by key. `state` is why the latest save failed, if it did. */
export class Saved extends Observable<string | undefined> {
  readonly #bridge: AppsBridge;
  /** Changes wait for the handshake, or they would replace the keys that it brings. */
  #unsaved: JsonObject | undefined;
  #saves = 0;

  constructor(bridge: AppsBridge) {
    super(undefined);
    this.#bridge = bridge;
    bridge.subscribe(() => this.set(this.state));
  }

  read(key: string): unknown {
    const holder = [this.#unsaved, this.#bridge.viewState].find(
      (each) => each && Object.hasOwn(each, key),
    );
    return holder?.[key];
  }

  write(key: string, value: unknown): void {
    const isQueued = !!this.#unsaved;
    this.#unsaved = { ...this.#unsaved, [key]: value };
    this.set(undefined);
    if (!isQueued) void this.#save();
  }

  async #save(): Promise<void> {
    const save = ++this.#saves;
    // With no host, the state stays in memory.
    await this.#bridge.connect().catch(() => {});
    const state = { ...this.#bridge.viewState, ...this.#unsaved };
    this.#unsaved = undefined;
    const maxBytes = this.#bridge.hostCapabilities.viewState?.maxBytes;
    await this.#bridge.setViewState(fitted(state, maxBytes)).catch((error: unknown) => {
      if (save === this.#saves) this.set(toCallError(error).message);
    });
  }
}
