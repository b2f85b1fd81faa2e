import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export type Choices<Value> = readonly (readonly [value: Value, label: string])[];

export function segmented<Value>(
  label: string,
  choices: Choices<Value>,
  current: Value,
  choose: (value: Value) => void,
  disabled: Value[] = [],
): TemplateResult {
  return html`<div class="segmented" role="group" aria-label=${label}>
    ${choices.map(
      ([value, text]) =>
        html`<button
          aria-pressed=${value === current}
          ?disabled=${disabled.includes(value)}
          @click=${() => value === current || choose(value)}
        >
          ${text}
        </button>`,
    )}
  </div>`;
}

export function select<Value>(
  label: string,
  choices: Choices<Value>,
  current: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const onChange = ({ target }: Event): void =>
    choose(choices[(target as HTMLSelectElement).selectedIndex]![0]);
  return html`<label class="select">
    <span>${label}</span>
    <select aria-label=${label} @change=${onChange}>
      ${choices.map(([value, text]) => html`<option .selected=${live(value === current)}>${text}</option>`)}
    </select>
  </label>`;
}

export function toggle(
  label: string,
  hint: string,
  on: boolean,
  set: (on: boolean) => void,
): TemplateResult {
  return html`<label class="toggle">
    <span>${label}<small>${hint}</small></span>
    <input type="checkbox" role="switch" .checked=${live(on)} @change=${() => set(!on)} />
  </label>`;
}
