import { css, html } from "lit";
import { ref } from "lit/directives/ref.js";
import { fillHoles, type confirmStrings } from "../base/strings.js";

export interface Notice {
  tone: "success" | "warning" | "danger";
  text: string;
}

export function renderNotice({ tone, text }: Notice): unknown {
  return html`<p part="notice" data-tone=${tone}><bdi>${text}</bdi></p>`;
}

/** Lit calls this before the element is in the page. */
function focusSoon(element: Element | undefined): void {
  queueMicrotask(() => (element as HTMLElement | undefined)?.focus());
}

/** Asks in place, as `confirm()` is blocked in a sandbox. Focus starts on the harmless answer. */
export function renderConfirmation(
  action: string,
  text: typeof confirmStrings,
  answer: (confirmed: boolean) => void,
): unknown {
  const question = fillHoles(text.confirmQuestion, () => action);
  const dismissOnEscape = ({ key }: KeyboardEvent) => key === "Escape" && answer(false);
  // The second half of a double click on the action may land here, and is no answer.
  const onClick = (confirmed: boolean) => (event: MouseEvent) =>
    event.detail < 2 && answer(confirmed);
  return html`
    <div part="confirmation" role="group" aria-label=${question} @keydown=${dismissOnEscape}>
      <p>${question}</p>
      <button type="button" @click=${onClick(false)} ${ref(focusSoon)}>${text.dismiss}</button>
      <button type="button" class="destructive" @click=${onClick(true)}>${text.confirm}</button>
    </div>
  `;
}

export const feedbackStyles = css`
  [part="notice"],
  [part="confirmation"] {
    display: flex;
    gap: var(--_sm);
    padding: 8px 12px;
    border-radius: min(var(--_radius), 6px);
    background: color-mix(in srgb, var(--_tone, var(--_danger)) 9%, transparent);
  }

  [part="notice"]::before {
    content: "";
    align-self: start;
    margin-top: 6px;
    border: 4px solid var(--_tone);
    border-radius: 50%;
  }

  [part="confirmation"] {
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;

    p {
      flex: 1 1 200px;
    }

    button {
      background: var(--_surface);
    }

    .destructive {
      border-color: var(--_danger);
      background: var(--_danger);
      color: var(--_surface);
    }
  }
`;
