import { applyEdits, type Edit } from "./rewrite.js";
import { elements, parsePage, type Page } from "./tree.js";

/**
 * Puts `markup` ahead of all of the page's own. A fragment becomes a document; a document keeps
 * every other character, and so its doctype or the lack of one.
 */
export function prependToHead(html: string, markup: string): string {
  return prependAndEdit(parsePage(html), markup, []);
}

/** Makes other edits too, since parsing a page again would double the time. */
export function prependAndEdit(page: Page, markup: string, edits: Edit[]): string {
  const { source } = page;
  const doctype = page.document.childNodes.find((node) => node.nodeName === "#documentType");
  let isDocument = doctype !== undefined;
  let offset = doctype?.sourceCodeLocation?.endOffset ?? 0;

  for (const { tagName, sourceCodeLocation } of elements(page, { templates: false })) {
    // Only a tag that the author wrote has a location; the parser implies the others.
    const written = sourceCodeLocation?.startTag;
    if (written && (tagName === "html" || tagName === "head")) offset = written.endOffset;
    if (written && ["html", "head", "body"].includes(tagName)) isDocument = true;
    if (tagName === "body") break;
  }

  return isDocument
    ? applyEdits(source, [{ start: offset, end: offset, text: markup }, ...edits])
    : `<!doctype html><html><head>${markup}</head><body>${applyEdits(source, edits)}</body></html>`;
}
