import { html } from "lit";

export const CHEVRON_BACK = "M10 4 6 8l4 4";
export const CHEVRON_FORWARD = "m6 4 4 4-4 4";
export const ARROW_UP = "M8 12V4M5 7l3-3 3 3";
export const ARROW_DOWN = "M8 4v8M5 9l3 3 3-3";
export const UP_DOWN = "m5.5 6 2.5-2.5L10.5 6m-5 4L8 12.5l2.5-2.5";
export const PLUS = "M8 4v8M4 8h8";
export const CROSS = "m4.5 4.5 7 7m0-7-7 7";

export function renderIcon(path: string): unknown {
  return html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path}></path></svg>`;
}
