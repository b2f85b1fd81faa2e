import type { DisplayMode } from "@allternit/apps-bridge";

/** A foreign View has no way to declare its display modes, and may ask for any. */
export const ALL_DISPLAY_MODES: DisplayMode[] = ["inline", "fullscreen", "pip"];
