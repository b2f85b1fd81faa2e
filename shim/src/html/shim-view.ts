import type { BridgeOptions } from "@allternit/apps-bridge";
import { bridgeScript, bridgeScriptWithoutAllternit } from "@allternit/apps-bridge/sources";
import { ALL_DISPLAY_MODES } from "../display-modes.js";
import {
  everyFixScript,
  historyScript,
  mcpUiScript,
  openAiScript,
  ownClientScript,
  routerScript,
  shimScript,
} from "../sources.js";
import { holdPage } from "./hold-page.js";
import { inspectPage } from "./inspect.js";
import { scriptJson, scriptTag } from "./markup.js";
import { prependAndEdit } from "./prepend.js";
import { shimSettingsTag, type ColorScheme } from "./settings-tag.js";
import { parsePage } from "./tree.js";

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
  /** The scheme that the page is drawn in. `auto`, the default, picks the one it is readable in. */
  colorScheme?: ColorScheme;
}

const MARK = "data-shim";

/** One self-contained page that runs a ChatGPT or MCP-UI View in any MCP Apps host. */
export function shimView(html: string, settings: ShimOptions = {}): string {
  const { head = "", allternitExt = true, colorScheme } = settings;
  const { openai, mcpUi } =
    settings.openai || settings.mcpUi ? settings : { openai: true, mcpUi: true };
  const { passive, displayModes = ALL_DISPLAY_MODES, ...rest } = settings.options ?? {};
  const page = parsePage(html);
  const view = inspectPage(page);
  const mayUse = (pattern: RegExp): boolean =>
    view.externalScripts.length > 0 || view.scripts.some(({ code }) => pattern.test(code));
  // The shim applies the host's styles itself, so that they yield to the page's.
  const options = { displayModes, ...rest, applyHostStyles: false };
  // The handshake goes out at once, while the rest of the page is parsed.
  const connect = `new AllternitApps.AppsBridge(${scriptJson(options)}).connect().catch(console.warn);`;
  // MCP-UI's own adapter for ChatGPT answers those messages, in other shapes than ours. Like
  // a client of the View's own, it needs a stand-in at `window.parent`.
  const hasAdapter = view.scripts.some(({ code }) =>
    /\bparent(Window)?\.postMessage\s*=[^=]/.test(code),
  );
  const hasClient = passive || view.ownClient || hasAdapter || mayUse(/notifications\/tool-/);
  const both = openai && mcpUi && !hasAdapter;
  const parts = [
    both ? shimScript : openai ? openAiScript : mcpUiScript,
    hasClient && ownClientScript,
    // `v5Compat` is an option of React Router's history, which keeps its name when minified.
    mayUse(/\bv5Compat\b/) ? routerScript : mayUse(/\b(push|replace)State\b/) && historyScript,
  ];
  const shim = both && hasClient ? everyFixScript : parts.filter(Boolean).join("");
  const held = openai ? holdPage(page) : undefined;
  const markup = [
    '<meta charset="utf-8">',
    shimSettingsTag({ ...rest, colorScheme }),
    scriptTag(allternitExt ? bridgeScript : bridgeScriptWithoutAllternit),
    scriptTag(connect + shim, { [MARK]: true }),
    head,
    held?.prelude,
  ];
  return prependAndEdit(page, markup.join(""), held?.edits ?? []);
}

/** Whether `shimView` wrote this page. */
export function isShimmed(html: string): boolean {
  return html.includes(`<script ${MARK}>`);
}
