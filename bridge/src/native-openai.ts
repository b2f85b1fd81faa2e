import { sameJson } from "./json.js";
import type { JsonObject } from "./mcp.js";
import { INPUT, RESULT, type Store } from "./store.js";

/**
 * ChatGPT may load a chat's first View after the result notification has gone, and may leave
 * `_meta` out of it. Its own `window.openai` has both, so that is a second source.
 *
 * Returns the function through which all notifications enter the store, so that a result which
 * comes by both routes is merged, and announced once.
 */
export const withNativeOpenAi = (
  self: Window & { openai?: JsonObject },
  store: Store,
): Store["take"] => {
  // The host defines its own before any script runs. One that appears later is a shim's.
  const { openai } = self;
  if (!openai) return store.take;

  const take = (topic: string, params: JsonObject): void => {
    const data = params.structuredContent;
    store.take(topic, params, !!data && sameJson(data, store.state.result?.structuredContent));
  };
  const read = (changed: JsonObject): void => {
    const structuredContent = openai.toolOutput;
    const _meta = openai.toolResponseMetadata;
    if (changed.toolInput) take(INPUT, { arguments: changed.toolInput });
    if (structuredContent && (changed.toolOutput || changed.toolResponseMetadata)) {
      take(RESULT, _meta ? { structuredContent, _meta } : { structuredContent });
    }
  };
  read(openai);
  self.addEventListener("openai:set_globals", (event) =>
    read((event as CustomEvent<{ globals: JsonObject }>).detail.globals),
  );
  return take;
};
