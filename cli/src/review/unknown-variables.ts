import type { App, Finding, View } from "@allternit/apps-server";
import { inspectHtml } from "@allternit/apps-shim/html";
import lookPackPlugin from "@allternit/look-packs/postcss";
import postcss, { CssSyntaxError, type Processor } from "postcss";
import { warning } from "../findings.js";

/** The `--vp-*` variables that a View's own CSS reads and nothing sets. */
export function unknownVariables(app: App): Finding[] {
  const views = app.views.filter(({ html }) => html?.includes("--vp-"));
  if (views.length === 0) return [];
  const processor = postcss(lookPackPlugin({ pack: app.lookPack }));
  return views.flatMap((view) => checkView(processor, view));
}

function checkView(processor: Processor, { html = "", uri }: View): Finding[] {
  const subject = `resource:${uri}`;
  // As one sheet, since one style element may declare what another reads.
  const css = inspectHtml(html)
    .styles.map((style) => style.css)
    .join("\n");
  try {
    return processor
      .process(css, { from: undefined, map: false })
      .sync()
      .warnings()
      .map(({ text }) => warning("sdk.unknown-variable", text, subject));
  } catch (error) {
    if (!(error instanceof CssSyntaxError)) throw error;
    const message = `The CSS does not parse (${error.reason}), so its variables were not checked.`;
    return [warning("sdk.view-css-invalid", message, subject)];
  }
}
