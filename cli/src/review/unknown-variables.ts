import type { App, Finding, View } from "@allternit/apps-server";
import { inspectHtml } from "@allternit/apps-shim/html";
import lookPackPlugin from "@allternit/look-packs/postcss";
import postcss, { CssSyntaxError } from "postcss";
import { warning } from "../findings.js";

/** The `--vp-*` variables that a View's own CSS reads and nothing sets. */
export function unknownVariables(app: App): Finding[] {
  return app.views.flatMap((view) => checkView(app, view));
}

function checkView({ lookPack }: App, { html = "", uri }: View): Finding[] {
  if (!html.includes("--vp-")) return [];
  const subject = `resource:${uri}`;
  // As one sheet, since one style element may declare what another reads.
  const css = inspectHtml(html)
    .styles.map((style) => style.css)
    .join("\n");
  try {
    return postcss(lookPackPlugin({ pack: lookPack }))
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
