import type { HostContext } from "@allternit/apps-bridge";
import type { OpenAiGlobals } from "./openai-types.js";

type Layout = Pick<OpenAiGlobals, "theme" | "locale" | "displayMode" | "maxHeight">;

/** What both dialects know of the host's context, with a default for what the host left out. */
export function layoutOf({
  theme = "light",
  locale = navigator.language,
  displayMode = "inline",
  containerDimensions: size,
}: HostContext): Layout {
  return { theme, locale, displayMode, maxHeight: size?.maxHeight ?? size?.height };
}
