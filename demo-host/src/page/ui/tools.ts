import "@allternit/apps-ui/form";
import type { JsonObject } from "@allternit/apps-bridge";
import type { AllternitForm, FormSubmitEvent } from "@allternit/apps-ui/form";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { HostedTool } from "../../api.js";
import { parseArguments } from "../opening.js";
import type { Workbench } from "../workbench.js";
import { brief, pretty } from "./json.js";

const FORM_STRINGS = { submit: "Run" };
let raw = false;

function rawEditor(start: JsonObject | undefined, run: (args: JsonObject) => void): TemplateResult {
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const alert = form.querySelector("[role=alert]")!;
    try {
      run(parseArguments(form.querySelector("textarea")!.value));
      alert.textContent = "";
    } catch (error) {
      alert.textContent = (error as Error).message;
    }
  };
  return html`<form class="raw" @submit=${onSubmit}>
    <textarea
      aria-label="Arguments as JSON"
      rows="7"
      spellcheck="false"
      .value=${pretty(start ?? {})}
    ></textarea>
    <p class="danger" role="alert"></p>
    <button class="primary">Run</button>
  </form>`;
}

function renderRunner(bench: Workbench, tool: HostedTool): TemplateResult {
  const { name, description, inputSchema } = tool.definition;
  const draft = bench.draft!;
  const run = (args: JsonObject): void => {
    // A new draft is a new form, which may be sent again as it is.
    bench.update({ draft: { name, args } });
    void bench.run(tool, args);
  };
  // A writing tool's example only fills the form in.
  const pick = (args: JsonObject): void =>
    tool.readOnly ? run(args) : bench.update({ draft: { name, args } });
  const onSubmit = (event: FormSubmitEvent): void => {
    void bench.run(tool, event.detail.values);
    draft.args = event.detail.values;
    (event.target as AllternitForm).reset();
  };
  const switchEditor = (): void => {
    raw = !raw;
    bench.changed();
  };
  return html`<div class="runner">
    <p class="muted">${description}</p>
    ${
      tool.examples.length
        ? html`<div class="examples" role="group" aria-label="Examples">
            ${tool.examples.map((args) => html`<button class="chip" @click=${() => pick(args)}>${brief(args) || "No arguments"}</button>`)}
          </div>`
        : nothing
    }
    ${keyed(
      draft,
      raw
        ? rawEditor(draft.args, run)
        : html`<allternit-form
            .schema=${inputSchema}
            .data=${draft.args}
            .strings=${FORM_STRINGS}
            @allternit-submit=${onSubmit}
          ></allternit-form>`,
    )}
    <button class="link" @click=${switchEditor}>${raw ? "Use the form" : "Edit as JSON"}</button>
  </div>`;
}

function renderTool(bench: Workbench, tool: HostedTool): TemplateResult {
  const { name, title, annotations } = tool.definition;
  const open = bench.draft?.name === name;
  const toggle = (): void =>
    bench.update({ draft: open ? undefined : { name, args: tool.examples[0] } });
  return html`<li class=${open ? "tool open" : "tool"}>
    <button class="tool-head" aria-expanded=${open} ?disabled=${!tool.forModel} @click=${toggle}>
      <span class="tool-name"
        ><b>${title ?? annotations?.title ?? name}</b><code>${name}</code></span
      >
      ${tool.forModel ? nothing : html`<span class="badge">Views only</span>`}
      ${tool.viewUri ? html`<span class="badge info">View</span>` : nothing}
      ${tool.readOnly ? nothing : html`<span class="badge warning">Writes</span>`}
    </button>
    ${open && tool.forModel ? renderRunner(bench, tool) : nothing}
  </li>`;
}

export function renderTools(bench: Workbench): TemplateResult {
  const tools = bench.catalog?.tools;
  return html`<nav aria-label="Tools">
    <h2>Tools</h2>
    ${tools?.length === 0 ? html`<p class="muted">This server has no tools.</p>` : nothing}
    <ul>
      ${tools?.map((tool) => renderTool(bench, tool))}
    </ul>
  </nav>`;
}
