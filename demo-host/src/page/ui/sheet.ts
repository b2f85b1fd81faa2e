import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import type { OpenQuestion } from "../questions.js";

// Deferred, because the dialog is not in the document yet when its ref is set.
const showModal = (dialog: Element | undefined): void =>
  queueMicrotask(() => dialog?.isConnected && (dialog as HTMLDialogElement).showModal());

export function renderSheet(question: OpenQuestion | undefined): unknown {
  if (!question) return nothing;
  const { title, rows, confirm, simulated, answer } = question;
  return keyed(
    question,
    html`<dialog aria-labelledby="question" ${ref(showModal)} @close=${() => answer(false)}>
      ${simulated ? html`<span class="badge warning">Simulated: nothing real happens</span>` : nothing}
      <h2 id="question">${title}</h2>
      <dl>
        ${rows.map(([label, value]) =>
          value
            ? html`<dt>${label}</dt>
                <dd>${value}</dd>`
            : nothing,
        )}
      </dl>
      <div class="buttons">
        <button autofocus @click=${() => answer(false)}>Decline</button>
        <button class="primary" @click=${() => answer(true)}>${confirm}</button>
      </div>
    </dialog>`,
  );
}
