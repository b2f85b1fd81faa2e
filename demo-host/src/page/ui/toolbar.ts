import type { DisplayMode } from "@allternit/apps-bridge";
import { html, nothing, type TemplateResult } from "lit";
import type { Workbench } from "../workbench.js";
import { segmented, select } from "./controls.js";

const WIDTHS = [280, 320, 480, 720].map((width) => [width, `${width} px`] as const);

export function renderToolbar(bench: Workbench): TemplateResult {
  const { catalog, settings } = bench;
  const session = bench.calls.findLast((call) => call.session)?.session;
  return html`<header>
    <div class="brand">
      <h1>${catalog?.name ?? "Demo host"}</h1>
      <span class="muted">${catalog?.version}</span>
      ${catalog?.user ? html`<span class="badge warning" title="No token is checked here">Test user: ${catalog.user}</span>` : nothing}
    </div>
    ${segmented(
      "Profile",
      [
        ["allternit", "Allternit"],
        ["minimal", "Minimal"],
      ] as const,
      settings.profile,
      (profile) => bench.configure({ profile }),
    )}
    ${segmented(
      "Theme",
      [
        ["light", "Light"],
        ["dark", "Dark"],
      ] as const,
      settings.theme,
      (theme) => bench.configure({ theme }),
    )}
    ${segmented<DisplayMode>(
      "Display mode",
      [
        ["inline", "Inline"],
        ["fullscreen", "Fullscreen"],
      ] as const,
      session?.displayMode ?? "inline",
      (mode) => session?.setDisplayMode(mode),
      session?.displayModes.includes("fullscreen") ? [] : ["fullscreen"],
    )}
    ${select("Width", WIDTHS, settings.width, (width) => bench.configure({ width }))}
  </header>`;
}
