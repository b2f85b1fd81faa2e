import { inspectHtml, type HtmlInspection } from "@allternit/apps-shim/html";
import type { Finding } from "@allternit/look-packs";
import { cspAllows } from "../csp.js";
import { byteLength, LIMITS } from "../limits.js";
import { asArray } from "../values.js";
import { error, warning } from "./finding.js";

const EVAL = /(?<![\w$.])(?:(?:window\.|globalThis\.|self\.)?eval|new\s+Function)\s*\(/;
const ROOT_SELECTOR = /(?:^|,)\s*(?:html|body|:root|#root|#app)\s*(?:,|$)/i;
const VIEWPORT_HEIGHT = /(?:^|;)\s*(?:min-)?(?:height|block-size)\s*:[^;]*\b100[dsl]?vh\b/i;

function rootFillsViewport(css: string): boolean {
  return css
    .replace(/\/\*[^]*?(?:\*\/|$)/g, "")
    .split("}")
    .some((rule) => {
      const [declarations = "", before = ""] = rule.split("{").reverse();
      const selector = before.slice(before.lastIndexOf(";") + 1);
      return ROOT_SELECTOR.test(selector) && VIEWPORT_HEIGHT.test(declarations);
    });
}

function hasInlineFont(css: string): boolean {
  return css
    .split("}")
    .some((rule) => /@font-face/i.test(rule) && /url\(\s*["']?data:/i.test(rule));
}

function* blockedUrls(page: HtmlInspection, csp: Record<string, unknown>): Iterable<string> {
  for (const { url, list } of page.urls) {
    const target = new URL(url);
    if (!asArray(csp[list]).some((entry) => cspAllows(entry, target))) {
      yield `The View loads ${url}, which its CSP blocks. Add "${target.origin}" to csp.${list}.`;
    }
  }
  for (const { url } of page.relativeUrls) {
    yield (
      `The View loads ${url}, but a View has no address to resolve that against. ` +
      `Inline the file, as an import that ends in "?view" does.`
    );
  }
}

export function* viewSizeRules(html: string): Iterable<Finding> {
  const bytes = byteLength(html);
  if (bytes > LIMITS.viewBytes) {
    yield error(
      "sdk.view-too-large",
      `The View is ${bytes} bytes and hosts accept ${LIMITS.viewBytes}. ` +
        `Load large assets from an origin in csp.resourceDomains.`,
    );
  }
}

/** What in a View's own HTML will not work inside a host's sandbox. */
export function* viewSourceRules(html: string, csp: Record<string, unknown>): Iterable<Finding> {
  const page = inspectHtml(html);
  for (const message of new Set(blockedUrls(page, csp))) yield error("sdk.csp-blocks-url", message);
  if (page.scripts.some(({ code }) => EVAL.test(code))) {
    yield warning("sdk.view-eval", "A script uses eval or new Function, which most hosts block.");
  }
  if (page.styles.some(({ css }) => hasInlineFont(css))) {
    yield warning(
      "sdk.view-inline-font",
      "A font is a data: URL, which hosts may block. Serve it from an origin in csp.resourceDomains.",
    );
  }
  if (page.styles.some(({ css }) => rootFillsViewport(css))) {
    yield warning(
      "sdk.view-viewport-height",
      "The root is 100vh tall, so the frame cannot fit the content. Let the content set the height.",
    );
  }
}
