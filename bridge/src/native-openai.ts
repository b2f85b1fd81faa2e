import { asObject } from "./json.js";
import type { Store } from "./store.js";

/**
 * ChatGPT may load a chat's first View after the result notification has gone, and may leave
 * `_meta` out of it. Its own `window.openai` has both, so that is a second source.
 */
export function followNativeOpenAi(self: Window & { openai?: unknown }, store: Store): void {
  const read = (changed: unknown): void => {
    const openai = asObject(self.openai);
    if (Symbol.for("allternit.shim") in openai) return;
    const { toolInput, toolOutput, toolResponseMetadata } = asObject(changed);
    if (toolInput) store.setInput({ arguments: toolInput });
    if (openai.toolOutput && (toolOutput || toolResponseMetadata)) {
      const _meta = openai.toolResponseMetadata;
      store.setResult({ structuredContent: openai.toolOutput, ...(_meta ? { _meta } : {}) }, true);
    }
  };
  read(self.openai);
  self.addEventListener("openai:set_globals", (event) =>
    read(asObject((event as CustomEvent).detail).globals),
  );
}
