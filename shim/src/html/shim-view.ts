import type { BridgeOptions } from "@allternit/apps-bridge";
import { bridgeScript } from "@allternit/apps-bridge/sources";
import { HELD } from "../held-type.js";
import { mcpUiScript, openAiScript, ownClientScript, shimScript } from "../sources.js";
import { inspectHtml, type HtmlInspection } from "./inspect.js";
import { scriptTag, styleTag } from "./markup.js";
import { prependToHead } from "./prepend.js";
import { elements, parsePage, scriptType } from "./tree.js";

export interface ShimOptions {
  /** Defines `window.openai`, and holds the View's scripts until the result is there. */
  openai?: boolean;
  /** Answers legacy MCP-UI messages. With neither dialect named, the page gets both. */
  mcpUi?: boolean;
  /** Markup to put after the bridge and the shim. Its scripts are not held. */
  head?: string;
  /** `passive` says that the View has a client of its own, where its text does not show that. */
  options?: BridgeOptions;
  /** Whether the page gets `window.allternit`. On by default. */
  allternitExt?: boolean;
}

const SETS_COLOURS = /(?:color|background)\s*:/i;
const FOLLOWS_THEME = /dark|color-?scheme|[.{,"'-]\s*theme\b|var\(\s*--(?:color|vp)-|<allternit-/i;

/** One self-contained page that runs a ChatGPT or MCP-UI View in any MCP Apps host. */
export function shimView(html: string, settings: ShimOptions = {}): string {
  const { head = "", allternitExt = true } = settings;
  const { openai, mcpUi } =
    settings.openai || settings.mcpUi ? settings : { openai: true, mcpUi: true };
  const {
    passive,
    displayModes = ["inline", "fullscreen", "pip"],
    ...rest
  } = settings.options ?? {};
  const view = inspectHtml(html);
  const shim = openai ? (mcpUi ? shimScript : openAiScript) : mcpUiScript;
  const markup = [
    '<meta charset="utf-8">',
    scriptTag(bridgeScript, { "data-no-allternit": !allternitExt }),
    scriptTag(shim, { "data-options": JSON.stringify({ displayModes, ...rest }) }),
    passive || view.ownClient ? scriptTag(ownClientScript) : "",
    isLightOnly(html, view) ? styleTag(":root{color-scheme:light!important}") : "",
    head,
  ];
  return prependToHead(openai ? holdScripts(html) : html, markup.join(""));
}

/** In a dark host, the default text colour would turn white on such a View's own white boxes. */
function isLightOnly(html: string, { urls }: HtmlInspection): boolean {
  const hasUnseenCode = urls.some(({ url }) => /\.(m?js|css)\b/.test(url));
  return SETS_COLOURS.test(html) && !FOLLOWS_THEME.test(html) && !hasUnseenCode;
}

/** Changes the type of each script that would run, and nothing else. */
function holdScripts(html: string): string {
  const page = parsePage(html);
  const edits: { start: number; end: number; text: string }[] = [];
  for (const element of elements(page, { templates: false })) {
    if (element.tagName !== "script" || !element.namespaceURI.endsWith("xhtml")) continue;
    const type = scriptType(element);
    if (type !== "classic" && type !== "module") continue;
    const { startOffset, attrs } = element.sourceCodeLocation!;
    const afterName = startOffset + "<script".length;
    edits.push({
      start: attrs?.type?.startOffset ?? afterName,
      end: attrs?.type?.endOffset ?? afterName,
      text: `${attrs?.type ? "" : " "}type="${HELD}${type === "module" ? type : ""}"`,
    });
  }
  let held = "";
  let copied = 0;
  // The parser may move an element, as it does out of a table.
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    held += page.source.slice(copied, start) + text;
    copied = end;
  }
  return held + page.source.slice(copied);
}
