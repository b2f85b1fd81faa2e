export { inspectHtml, type HtmlInspection } from "./html/inspect.js";
export { escapeHtml, jsonTag, scriptJson, scriptTag, styleTag } from "./html/markup.js";
export { prependToHead } from "./html/prepend.js";
export type { CspList, LoadedUrl } from "./html/urls.js";
