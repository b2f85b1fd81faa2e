import { toClockTime } from "./clock.js";
import type { Field } from "./field.js";

/** A text area and a select are used only through what they share with an input. */
export type Control = HTMLInputElement & Pick<HTMLSelectElement, "selectedIndex">;

function toText({ kind }: Field, value: unknown): string {
  if (value == null) return "";
  if (kind === "json" || typeof value !== "string") return JSON.stringify(value, null, 2);
  if (kind === "datetime-local") return toClockTime(value);
  return kind === "date" ? value.slice(0, 10) : value;
}

/** The native control for a field. `old` is used again, and if `keep`, with what is in it. */
export function createControl(
  field: Field,
  start: unknown,
  old: Control | undefined,
  keep: boolean,
): Control {
  const { kind, options, required, nullable, schema } = field;
  const text = keep ? old!.value : toText(field, start);
  // An <input> would strip the line breaks from a prefilled value.
  const hasLines = kind === "textarea" || kind === "json" || text.includes("\n");
  const tag = options ? "select" : hasLines ? "textarea" : "input";
  const control = old?.localName === tag ? old : (document.createElement(tag) as Control);

  control.part.add("control");
  control.className = kind === "checkbox" ? "" : "box";
  control.required = required && !nullable && kind !== "checkbox";
  control.disabled = !!schema.readOnly && start != null;
  if (tag === "input") control.type = kind;
  if (kind === "json") control.placeholder = "JSON";
  if (kind === "number") control.step = schema.type === "integer" ? "1" : "any";

  if (options) {
    const only = control.required && options.length === 1;
    const choices = options.map(({ value, label }) => {
      const key = toText(field, value);
      return new Option(label, key, false, only || (key === text && (keep || start != null)));
    });
    control.replaceChildren(new Option("", ""), ...choices);
  } else if (!keep || control !== old) {
    if (kind === "checkbox") control.checked = start === true;
    else control.value = text;
  }
  return control;
}
