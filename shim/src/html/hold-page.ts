import { HELD } from "../held-type.js";
import { scriptJson, scriptTag } from "./markup.js";
import type { Edit } from "./rewrite.js";
import { content, elements, scriptType, type Element, type Page } from "./tree.js";

/** On `<body>`, these handle the window's events. `onload` is not here: the shim delays its event. */
const WINDOW_HANDLER =
  /^on(resize|scroll|focus|blur|error|message(error)?|storage|(before)?unload|(after|before)print|(hash|language)change|popstate|page(show|hide)|(on|off)line|unhandledrejection|rejectionhandled)$/;

/** It follows `load`, so scripts that are shown a `load` of the shim's have missed it. */
const REPLAY_PAGESHOW =
  'addEventListener("load",({isTrusted})=>isTrusted||setTimeout(dispatchEvent,0,new window.PageTransitionEvent("pageshow")));';

export interface HeldPage {
  edits: Edit[];
  /** A held script to put ahead of the page's own, if it needs one. */
  prelude: string;
}

function holdScript(script: Element): Edit[] {
  const type = scriptType(script);
  if (type !== "classic" && type !== "module") return [];
  const { startOffset, attrs } = script.sourceCodeLocation!;
  const afterName = startOffset + "<script".length;
  return [
    {
      start: attrs?.type?.startOffset ?? afterName,
      end: attrs?.type?.endOffset ?? afterName,
      text: `${attrs?.type ? "" : " "}type="${HELD}${type === "module" ? type : ""}"`,
    },
  ];
}

/**
 * Keeps a page's code from running until the shim starts it. Scripts get another type. The window's
 * handlers, which would call functions that are not there yet, leave `<body>` until then.
 */
export function holdPage(page: Page): HeldPage {
  const edits: Edit[] = [];
  let restore = "";
  let usesPageshow = false;
  for (const element of elements(page, { templates: false })) {
    if (element.tagName === "script" && element.namespaceURI.endsWith("xhtml")) {
      edits.push(...holdScript(element));
      usesPageshow ||= content(element).text.includes("pageshow");
    }
    for (const { name, value } of element.tagName === "body" ? element.attrs : []) {
      const span = element.sourceCodeLocation?.attrs?.[name];
      if (!span || !WINDOW_HANDLER.test(name)) continue;
      edits.push({ start: span.startOffset, end: span.endOffset, text: "" });
      restore += `document.body.setAttribute("${name}",${scriptJson(value)});`;
      usesPageshow ||= name === "onpageshow";
    }
  }
  const code = restore + (usesPageshow ? REPLAY_PAGESHOW : "");
  return { edits, prelude: code && scriptTag(code, { type: HELD }) };
}
