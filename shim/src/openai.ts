import {
  resultData,
  resultText,
  type AppsBridge,
  type DisplayMode,
  type JsonObject,
} from "@allternit/apps-bridge";
import { installAmbient } from "./ambient/install.js";
import { defaultBridge, reportHeight, warn } from "./host.js";
import { shareState } from "./model-context.js";
import { followGlobals } from "./openai-globals.js";
import type { OpenAi, OpenAiGlobals } from "./openai-types.js";

/** Tells the bridge that this object is no second source of results. */
const SHIM = Symbol.for("allternit.shim");

/** `webplus` is the object's first name, which copies of the early examples still use. */
type ChatGptWindow = Window & { openai?: Partial<OpenAi> & { [SHIM]?: true }; webplus?: object };

export function hasOpenAi(): boolean {
  return !!(window as ChatGptWindow).openai;
}

/** Views pass a method's one value bare about as often as in the documented object. */
function unwrap(argument: unknown, key: string): unknown {
  return (argument as JsonObject | undefined)?.[key] ?? argument;
}

/**
 * Defines ChatGPT's `window.openai` on top of the bridge, unless there is one. Its first event waits
 * for `started`.
 */
export function installOpenAiCompat(
  bridge: AppsBridge = defaultBridge(),
  started: Promise<unknown> = bridge.connect().catch(warn),
): void {
  installAmbient(bridge);
  if (hasOpenAi()) return;

  const self: ChatGptWindow = window;
  // As text, since a View may change its state in place and pass the same object again.
  let savedState = "null";
  const takeState = (widgetState: JsonObject | null): boolean => {
    const json = JSON.stringify(widgetState);
    if (json === savedState) return false;
    savedState = json;
    publish({ widgetState });
    return true;
  };
  const sendMessage = (message: unknown): Promise<void> =>
    bridge.sendMessage(unwrap(message, "prompt") as string);

  const openai: Partial<OpenAi> & { [SHIM]: true } = {
    [SHIM]: true,
    toolInput: null,
    toolOutput: null,
    toolResponseMetadata: null,
    widgetState: null,
    async callTool(name, args) {
      const reply = await bridge.callTool(name, args);
      const { _meta: meta } = reply;
      const text = resultText(reply) || JSON.stringify(reply.structuredContent ?? null);
      const result = { structuredContent: resultData(reply), ...reply, meta, result: text };
      dispatchEvent(
        new CustomEvent("openai:tool_response", { detail: { tool: { name, args }, result } }),
      );
      if (meta?.["openai/closeWidget"]) bridge.requestTeardown();
      return result;
    },
    sendFollowUpMessage: sendMessage,
    sendFollowupTurn: sendMessage,
    async setWidgetState(state = null) {
      if (!takeState(state)) return;
      // A host that keeps no state, or takes no context, must not break the View.
      await Promise.all([
        bridge.setViewState(state).catch(warn),
        shareState(bridge, state).catch(warn),
      ]);
    },
    openExternal: (link) => void bridge.openLink(unwrap(link, "href") as string).catch(warn),
    requestDisplayMode: async (request) => ({
      mode: await bridge.requestDisplayMode(unwrap(request, "mode") as DisplayMode),
    }),
    notifyIntrinsicHeight: (height) =>
      height ? reportHeight(bridge, unwrap(height, "height")) : bridge.sendSize(),
    requestClose: async () => bridge.requestTeardown(),
  };
  self.openai = self.webplus = openai;

  const assign = (changes: Partial<OpenAiGlobals>): void => {
    Object.assign(openai, changes);
    // The View may have put a copy in its place.
    if (self.openai?.[SHIM]) Object.assign(self.openai, changes);
  };
  const publish = followGlobals(bridge, assign, started);
  bridge.onHostContextChanged(() => {
    if (savedState === "null") takeState(bridge.viewState);
  });
}
