import type { LitElement } from "lit";
import "../src/index.js";

/** Puts an element in the page, in place of the last one, and waits until it is drawn. */
export async function show<Name extends "card" | "detail" | "table" | "list" | "form">(
  name: Name,
  properties: object = {},
): Promise<HTMLElementTagNameMap[`allternit-${Name}`]> {
  const element = Object.assign(document.createElement(`allternit-${name}` as const), properties);
  const stage = document.querySelector("main") ?? document.createElement("main");
  stage.replaceChildren(element);
  document.body.append(stage);
  await element.updateComplete;
  return element;
}

export function all(element: LitElement, selector: string): HTMLElement[] {
  return [...element.renderRoot.querySelectorAll<HTMLElement>(selector)];
}

export function one(element: LitElement, selector: string): HTMLInputElement {
  const found = element.renderRoot.querySelector<HTMLInputElement>(selector);
  if (!found) throw new Error(`Nothing matches ${selector}`);
  return found;
}

export function texts(element: LitElement, selector: string): string[] {
  return all(element, selector).map((each) => each.textContent.replace(/\s+/g, " ").trim());
}

export function text(element: LitElement, selector = "[part=frame]"): string {
  return texts(element, selector).join(" ");
}

/** Waits for the drawing that a settled promise leads to. */
export async function settled(element: LitElement): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  await element.updateComplete;
}

/** Clicks the button with that accessible name. */
export async function press(element: LitElement, name: string): Promise<void> {
  const nameOf = (button: Element) => button.ariaLabel ?? button.textContent.trim();
  const button = all(element, "button").find((each) => nameOf(each) === name);
  if (!button) throw new Error(`There is no button "${name}"`);
  button.click();
  await settled(element);
}

/** Sets a control's value, or ticks it, as a user would. */
export async function enter(
  element: LitElement,
  selector: string,
  value: string | boolean,
): Promise<void> {
  const control = one(element, selector);
  if (typeof value === "boolean") control.checked = value;
  else control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  await element.updateComplete;
}
