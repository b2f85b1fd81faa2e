import { EVAL, inspectHtml, type HtmlInspection } from "@allternit/apps-shim/html";
import type { Finding } from "@allternit/look-packs";
import { cspAllows } from "../csp.js";
import { byteLength, LIMITS } from "../limits.js";
import { asArray } from "../values.js";
import { cssRules, urlLoading, type CssRule } from "./css-use.js";
import { error, info, warning } from "./finding.js";

const ROOT_SELECTOR = /(?:^|,)\s*(?:html|body|:root|#root|#app)\s*(?:,|$)/i;
const VIEWPORT_HEIGHT = /(?:^|;)\s*(?:min-)?(?:height|block-size)\s*:[^;]*\b100[dsl]?vh\b/i;

const rootFillsViewport = ({ selector, declarations }: CssRule): boolean =>
  ROOT_SELECTOR.test(selector) && VIEWPORT_HEIGHT.test(declarations);

const isInlineFont = ({ selector, declarations }: CssRule): boolean =>
  /@font-face/i.test(selector) && /url\(\s*["']?data:/i.test(declarations);

function* blockedUrls(page: HtmlInspection, csp: Record<string, unknown>) {
  for (const { url, list } of page.urls) {
    const target = new URL(url);
    if (!asArray(csp[list]).some((entry) => cspAllows(entry, target))) {
      yield [url, `which its CSP blocks. Add "${target.origin}" to csp.${list}.`] as const;
    }
  }
  for (const { url } of page.relativeUrls) {
    const fix = 'Inline the file, as an import that ends in "?view" does.';
    yield [url, `but a View has no address to resolve that against. ${fix}`] as const;
  }
}

function* urlRules(
  html: string,
  page: HtmlInspection,
  csp: Record<string, unknown>,
): Iterable<Finding> {
  const blocked = new Map(Array.from(blockedUrls(page, csp), (each) => [each.join(), each]));
  if (blocked.size === 0) return;
  const loading = urlLoading(html, page);
  for (const [url, problem] of blocked.values()) {
    const when = loading(url);
    if (when === "always") yield error("sdk.csp-blocks-url", `The View loads ${url}, ${problem}`);
    if (when === "maybe") {
      const message = `If a script puts its CSS rule to use, the View loads ${url}, ${problem}`;
      yield info("sdk.csp-blocks-url", message);
    }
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
  const rules = cssRules(page);
  yield* urlRules(html, page, csp);
  if (page.scripts.some(({ code }) => EVAL.test(code))) {
    yield warning("sdk.view-eval", "A script uses eval or new Function, which most hosts block.");
  }
  if (rules.some(isInlineFont)) {
    yield warning(
      "sdk.view-inline-font",
      "A font is a data: URL, which hosts may block. Serve it from an origin in csp.resourceDomains.",
    );
  }
  // Without a client of its own, the page is sized by our bridge, which copes with this.
  if (page.ownClient && rules.some(rootFillsViewport)) {
    yield warning(
      "sdk.view-viewport-height",
      "The root is 100vh tall, so the frame cannot fit the content. Let the content set the height.",
    );
  }
}
