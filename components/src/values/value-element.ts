import { html } from "lit";
import { BaseElement } from "../base/base-element.js";
import { isBlank, own, read, toLabel, type ValueFields } from "../base/fields.js";
import { fillHoles, type CommonStrings } from "../base/strings.js";
import { renderFormatted } from "./formatted.js";

/** Values nested deeper or longer than this start folded, and are drawn only when opened. */
const OPEN_DEPTH = 3;
const OPEN_LENGTH = 20;

const SHORT_TEXT = 24;

/** Whether a value may need more than one line. */
export function isLong(value: unknown): boolean {
  return typeof value === "string"
    ? value.length > SHORT_TEXT || value.includes("\n")
    : value instanceof Object;
}

/** An element that shows values of any shape under their labels. */
export abstract class ValueElement<
  Fields extends ValueFields,
  Text extends CommonStrings,
> extends BaseElement<Fields, Text> {
  /** The depth is kept so that opening a value that contains itself opens one level. */
  readonly #unfolded = new WeakMap<object, number>();

  protected labelOf(field: string, key = field): string {
    return own(this.fields?.labels, field) ?? toLabel(key);
  }

  /** Draws an array as a whole, where an element has a better way than item by item. */
  protected renderItems?(items: unknown[], field: string): unknown;

  /** `depth` is how many more levels of nesting are drawn open. `row` is what holds the value. */
  protected renderValue(value: unknown, field: string, depth = OPEN_DEPTH, row?: unknown): unknown {
    if (value instanceof Date) value = value.toJSON();
    if (typeof value === "boolean") return value ? this.text.yes : this.text.no;
    const nested = typeof value === "object";
    const count = isBlank(value) ? 0 : nested ? Object.keys(value as object).length : 1;
    if (!count) return html`<span class="muted">&mdash;</span>`;
    if (!nested) return renderFormatted(this, value as string | number, field, row);

    const parent = value as object;
    const isArray = Array.isArray(parent);
    const inline = isArray && parent.every((item) => typeof item !== "object" || !item);
    const renderChildren = () => {
      if (!isArray) return this.renderEntries(parent, Object.keys(parent), depth - 1, `${field}.`);
      const whole = this.renderItems?.(parent, field);
      if (whole) return whole;
      return parent.map((item, index) => {
        const child = this.renderValue(item, field, depth - 1, row);
        return inline ? [index ? ", " : "", child] : html`<div class="item">${child}</div>`;
      });
    };
    if (count <= OPEN_LENGTH && (inline || depth > 0)) return renderChildren();

    const open = this.#unfolded.get(parent) === depth;
    const toggle = (event: Event) => {
      event.preventDefault();
      this.#unfolded.set(parent, open ? NaN : depth);
      this.requestUpdate();
    };
    const summary = fillHoles(isArray ? this.text.items : this.text.details, () => count);
    return html`
      <details ?open=${open}>
        <summary @click=${toggle}>${summary}</summary>
        ${open ? renderChildren() : ""}
      </details>
    `;
  }

  protected renderEntries(
    source: unknown,
    keys: readonly string[],
    depth = OPEN_DEPTH,
    prefix = "",
  ): unknown {
    const entries = keys.map((key) => {
      const value = read(source, key);
      return html`
        <div class=${isLong(value) ? "long" : ""}>
          <dt part="label">${this.labelOf(prefix + key, key)}</dt>
          <dd part="value">${this.renderValue(value, prefix + key, depth, source)}</dd>
        </div>
      `;
    });
    return keys.length ? html`<dl>${entries}</dl>` : undefined;
  }

  /** A field's value, or nothing if it is blank. */
  protected renderField(source: unknown, field: string | undefined, depth?: number): unknown {
    const value = read(source, field);
    return isBlank(value) ? undefined : this.renderValue(value, field!, depth, source);
  }
}
