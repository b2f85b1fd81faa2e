import type { Finding } from "@allternit/look-packs";
import type { App } from "../app.js";
import { describeTool, describeView } from "../mcp/catalog.js";
import type { View } from "../view.js";
import { about, info, warning } from "./finding.js";
import { validateManifest } from "./manifest.js";
import { scanInput, type ScannedResource } from "./scan.js";

function asResource(app: App, view: View): ScannedResource {
  const { _meta: meta, ...resource } = describeView(view, view.uri);
  // The scripts that we add would hide that the author's HTML is blank.
  return { ...resource, meta, html: view.html?.trim() === "" ? "" : app.viewHtml(view) };
}

function unguardedWrites({ auth, tools }: App, publishing: boolean): Finding[] {
  const finding = (publishing ? warning : info)(
    "sdk.writes-without-auth",
    "The tool writes and the app has no auth, so anyone who finds the URL can call it.",
  );
  return tools
    .filter(({ annotations }) => !auth && !annotations.readOnlyHint)
    .flatMap(({ name }) => about(`tool:${name}`, [finding]));
}

export function lint(app: App, publishing: boolean): Finding[] {
  return [
    ...validateManifest(app.manifest()),
    ...scanInput({
      tools: app.tools.map((tool) => describeTool(tool, tool.view?.uri)),
      resources: app.views.map((view) => asResource(app, view)),
      instructions: app.instructions,
    }),
    ...unguardedWrites(app, publishing),
  ];
}
