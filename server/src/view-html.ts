import type { BridgeOptions } from "@allternit/apps-bridge";
import { bridgeScript } from "@allternit/apps-bridge/sources";
import {
  escapeHtml,
  inspectHtml,
  jsonTag,
  prependToHead,
  scriptJson,
  scriptTag,
  styleTag,
} from "@allternit/apps-shim/html";
import {
  elementsScript,
  KIT_VARIABLES,
  kitBundle,
  type KitBundle,
  type KitTool,
  type KitView,
} from "@allternit/apps-ui/sources";
import { toCss } from "@allternit/look-packs";
import type { App } from "./app.js";
import type { View } from "./view.js";

/** A browser looks for this only in the first kilobyte, and our scripts come ahead of the View's. */
const CHARSET = '<meta charset="utf-8">';

function lookStyle({ lookPack }: App, only?: Iterable<string>): string {
  if (!lookPack) return "";
  const darkSelector = ':root[data-theme="dark"]';
  return styleTag(toCss(lookPack, { selector: ":root", darkSelector, only }));
}

function bridgeOptions({ name, version }: App, { displayModes, sizing }: View): BridgeOptions {
  return { appInfo: { name, version }, displayModes, sizing };
}

function bundleKits(app: App): Map<View, KitBundle> {
  const kitViews = new Map<View, KitView>();
  for (const view of app.views)
    if (view.kit) kitViews.set(view, { name: view.name, kit: view.kit });
  const tools = app.tools.map(({ name, title, annotations, inputSchema, view }): KitTool => ({
    name,
    title,
    readOnly: annotations.readOnlyHint,
    destructive: annotations.destructiveHint,
    inputSchema,
    view: view && kitViews.get(view),
  }));
  const bundles = new Map<View, KitBundle>();
  for (const [view, kitView] of kitViews) {
    try {
      bundles.set(view, kitBundle({ view: kitView, tools, bridge: bridgeOptions(app, view) }));
    } catch (cause) {
      throw new Error(`View "${view.uri}": ${(cause as Error).message}`, { cause });
    }
  }
  return bundles;
}

function kitPage(app: App, view: View, { config, script }: KitBundle): string {
  return (
    `<!doctype html><html><head>${CHARSET}` +
    '<meta name="viewport" content="width=device-width,initial-scale=1">' +
    `<title>${escapeHtml(view.name)}</title>${lookStyle(app, KIT_VARIABLES)}</head>` +
    `<body>${jsonTag("allternit-kit", config)}${scriptTag(script)}</body></html>`
  );
}

function htmlPage(app: App, view: View): string {
  const { html = "" } = view;
  const { tags, ownClient } = inspectHtml(html);
  const passive = view.client ? view.client === "own" : ownClient;
  const options = { ...bridgeOptions(app, view), ...(passive && { passive }) };
  const elements = elementsScript(tags);
  const head = lookStyle(app) + (elements && scriptTag(elements));
  const { allternitExt = true } = view;
  return prependToHead(
    html,
    CHARSET +
      scriptTag(bridgeScript, { "data-no-allternit": !allternitExt }) +
      scriptTag(`new AllternitApps.AppsBridge(${scriptJson(options)})`) +
      head,
  );
}

/**
 * Kits are bundled at once, which is cheap and finds their mistakes. Parsing HTML and compiling the
 * look pack wait until a page is first asked for.
 */
export function createViewRenderer(app: App): (view: View) => string {
  const kits = bundleKits(app);
  const pages = new Map<View, string | undefined>(app.views.map((view) => [view, undefined]));
  return (view) => {
    if (!pages.has(view)) throw new Error(`The View "${view.uri}" is not in this app's views.`);
    const kit = kits.get(view);
    const page = pages.get(view) ?? (kit ? kitPage(app, view, kit) : htmlPage(app, view));
    pages.set(view, page);
    return page;
  };
}
