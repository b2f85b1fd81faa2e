import { resultText } from "@allternit/apps-bridge";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import type { Call, Happening } from "../call.js";
import type { Workbench } from "../workbench.js";
import { brief, expandable } from "./json.js";

const scrollTo = (turn: Element | undefined): void =>
  void requestAnimationFrame(() => turn?.scrollIntoView({ block: "start" }));

function status({ ending, progress }: Call): [tone: string, text: string] {
  if (!ending)
    return [
      "running",
      progress
        ? (progress.message ??
          [progress.progress, progress.total].filter((n) => n !== undefined).join(" of "))
        : "Running",
    ];
  if (!ending.result) return ["warning", "Cancelled"];
  return ending.result.isError ? ["danger", "Failed"] : ["success", "Done"];
}

function renderHappening(happening: Happening): TemplateResult {
  switch (happening.kind) {
    case "message":
      return html`<p class="bubble"><small>You, through the View</small>${happening.text}</p>`;
    case "link":
      return html`<p class="note">
        The View asked to open
        <a href=${happening.url} target="_blank" rel="noopener noreferrer">${happening.url}</a>
      </p>`;
    case "call":
      return html`<p class="note">
        The View called <code>${happening.name}</code> ${brief(happening.args)}
      </p>`;
    default:
      return html`<p class="note">${happening.text}</p>`;
  }
}

function renderView(call: Call): TemplateResult {
  const { session, problems, tool } = call;
  const fullscreen = session?.displayMode === "fullscreen";
  const blocker = session?.ready
    ? undefined
    : problems.find(({ severity }) => severity === "error");
  const classes = {
    view: true,
    fullscreen,
    bordered: !!session?.view.prefersBorder,
    hidden: !session,
  };
  return html`
    <div class=${classMap(classes)}>
      ${
        fullscreen
          ? html`<div class="view-bar">
              <b>${tool.definition.title ?? tool.definition.name}</b
              ><button @click=${() => session.setDisplayMode("inline")}>Exit fullscreen</button>
            </div>`
          : nothing
      }
      ${call.stage}
    </div>
    ${blocker ? html`<p class="callout danger">${blocker.message}</p>` : nothing}
    ${
      tool.viewUri && !session && !blocker && call.ending
        ? html`<p class="note">
            This View is closed.
            <button class="link" @click=${() => call.mount({ repainted: true })}>
              Show it again
            </button>
          </p>`
        : nothing
    }
  `;
}

function renderCall(call: Call): TemplateResult {
  const { tool, args, ending, bench } = call;
  const [tone, text] = status(call);
  const reply = ending?.result
    ? resultText(ending.result) || "No text. The model learns nothing from this call."
    : ending?.cancelled;
  const summary = html`<span class="dot ${tone}"></span><code>${tool.definition.name}</code
    ><span class="args">${brief(args)}</span><span class="muted">${text}</span>`;
  return html`<article aria-label=${tool.definition.name} ${ref(scrollTo)}>
    <div class="call">
      ${keyed(
        ending,
        expandable("call-details", summary, () => ({ arguments: args, ...call.ending })),
      )}
      ${ending ? html`<button @click=${() => bench.run(tool, args)}>Run again</button>` : html`<button @click=${() => call.stop()}>Stop</button>`}
    </div>
    ${renderView(call)}
    ${
      reply
        ? html`<div class="reply">
            <small>What the model reads</small>
            <p tabindex="0">${reply}</p>
          </div>`
        : nothing
    }
    ${call.happenings.map(renderHappening)}
    ${
      call.modelContext
        ? html`<div class="reply context">
            <small>Model context from the View</small>
            <p tabindex="0">${call.modelContext}</p>
          </div>`
        : nothing
    }
  </article>`;
}

function renderWelcome({ catalog, draft }: Workbench): unknown {
  if (!catalog) return nothing;
  return html`<div class="welcome">
    <h2>Try ${catalog.name}</h2>
    <p>
      ${draft ? html`Fill in the form for <code>${draft.name}</code> and run it.` : "Pick a tool and run it."}
      The call and its View appear here, as they would in a chat.
    </p>
    <p>Give a read-only tool <code>examples</code>, and this page opens on its View.</p>
  </div>`;
}

export function renderConversation(bench: Workbench): TemplateResult {
  return html`<main style="--width: ${bench.settings.width}px">
    ${bench.notice ? html`<pre class="callout danger notice" role="alert">${bench.notice}</pre>` : nothing}
    ${bench.calls.length ? nothing : renderWelcome(bench)}
    ${repeat(bench.calls, (call) => call, renderCall)}
    ${bench.calls.length > 1 ? html`<button class="link" @click=${() => bench.clear()}>Clear the conversation</button>` : nothing}
  </main>`;
}
