import type { DisplayMode, JsonObject, Theme, ToolResult } from "@allternit/apps-bridge";

/** The properties of `window.openai`. */
export interface OpenAiGlobals {
  toolInput: JsonObject | null;
  toolOutput: JsonObject | null;
  toolResponseMetadata: JsonObject | null;
  widgetState: JsonObject | null;
  theme: Theme;
  locale: string;
  displayMode: DisplayMode;
  maxHeight: number | undefined;
  safeArea: { insets: { top: number; right: number; bottom: number; left: number } };
  userAgent: {
    device: { type: "mobile" | "tablet" | "desktop" | "unknown" };
    capabilities: { hover: boolean; touch: boolean };
  };
  view: { mode: DisplayMode };
}

export interface OpenAiToolResult extends ToolResult {
  /** The result's text, or else its data as JSON. */
  result: string;
  /** The same as `_meta`. */
  meta: JsonObject | undefined;
}

/** The part of ChatGPT's `window.openai` that has a standard equivalent. */
export interface OpenAi extends OpenAiGlobals {
  callTool(name: string, args?: JsonObject): Promise<OpenAiToolResult>;
  sendFollowUpMessage(message: string | { prompt: string }): Promise<void>;
  sendFollowupTurn(message: string | { prompt: string }): Promise<void>;
  setWidgetState(state: JsonObject | null): Promise<void>;
  openExternal(link: string | { href: string }): Promise<void>;
  requestDisplayMode(request: DisplayMode | { mode: DisplayMode }): Promise<{ mode: DisplayMode }>;
  notifyIntrinsicHeight(height?: number | { height: number }): void;
  requestClose(): Promise<void>;
}

/** `webplus` is the object's first name, which copies of the early examples still use. */
export type ChatGptWindow = Window & { openai?: Partial<OpenAi>; webplus?: Partial<OpenAi> };
