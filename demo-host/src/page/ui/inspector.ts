import { html, type TemplateResult } from "lit";
import type { Workbench } from "../workbench.js";
import { segmented } from "./controls.js";
import { renderFindings } from "./findings.js";
import { renderHostSettings } from "./host-settings.js";
import { renderLog } from "./log.js";

let panel: "settings" | "messages" = "settings";

export function renderInspector(bench: Workbench): TemplateResult {
  const { problems, log } = bench;
  const show = (next: typeof panel): void => {
    panel = next;
    bench.changed();
  };
  return html`<aside aria-label="Inspector">
    <section class="problems" aria-live="polite">
      <h2>Problems</h2>
      ${renderFindings("Problems", problems, "None so far.")}
    </section>
    ${segmented(
      "Panel",
      [
        ["settings", "Host"],
        ["messages", `Messages (${log.total})`],
      ] as const,
      panel,
      show,
    )}
    ${panel === "settings" ? renderHostSettings(bench) : renderLog(log)}
  </aside>`;
}
