import type { Kit, KitTag } from "./kit.js";

/** Puts a kit's element in the page. Its tag need not be registered yet. */
export function mount({ tag, path, fields, strings, heading }: Kit): HTMLElementTagNameMap[KitTag] {
  const element = document.createElement(tag);
  Object.assign(element, { path, fields, strings, heading });
  return document.body.appendChild(element);
}
