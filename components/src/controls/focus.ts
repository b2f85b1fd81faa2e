import type { LitElement } from "lit";

/**
 * Moves the focus inside an element once it is drawn. If the target has gone, the frame takes it,
 * so that the keyboard is not sent back to the top of the page.
 */
export async function focusIn(
  element: LitElement,
  target: string | (() => HTMLElement | undefined),
): Promise<void> {
  await element.updateComplete;
  const select = (selector: string) => element.renderRoot.querySelector<HTMLElement>(selector);
  ((typeof target === "string" ? select(target) : target()) ?? select("[part=frame]"))?.focus();
}
