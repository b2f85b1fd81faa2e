import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { own, toLabel } from "../base/fields.js";
import { fillHoles, type formStrings } from "../base/strings.js";
import { CROSS, PLUS, renderIcon } from "../controls/icons.js";
import { createEntry, type Entry } from "./entry.js";

export interface FormContext {
  text: typeof formStrings;
  labels: Record<string, string> | undefined;
  /** Applies the user's change, then moves the focus into the entry at `focusPath`, if given. */
  edit(entry: Entry, change: Partial<Entry>, focusPath?: string): void;
}

/** An entry in its place: `path` is its control's name, as in `lines.0.quantity`. */
interface Placed {
  entry: Entry;
  path: string;
  label: string;
  form: FormContext;
}

const idOf = (path: string, part: string): string => `${part}-${encodeURIComponent(path)}`;

function describedBy({ entry, path }: Placed): string | typeof nothing {
  const ids = [entry.error && "error", entry.field.schema.description && "hint"];
  return ids.flatMap((part) => (part ? idOf(path, part) : [])).join(" ") || nothing;
}

function renderNotes({ entry: { error, field }, path }: Placed): unknown {
  const hint = field.schema.description;
  return [
    hint && html`<p part="hint" class="muted" id=${idOf(path, "hint")}>${hint}</p>`,
    error && html`<p part="error" id=${idOf(path, "error")}>${error}</p>`,
  ];
}

/** Screen readers learn this from `required`, so it stays out of the control's name. */
function renderOptional({ entry: { field }, form }: Placed): unknown {
  const optional = !field.required || field.nullable;
  return optional
    ? html`<span class="optional" aria-hidden="true">${form.text.optional}</span>`
    : "";
}

function renderControl(placed: Placed): unknown {
  const { entry, path, form } = placed;
  const { kind, schema, options } = entry.field;
  const id = idOf(path, "control");
  const required = entry.field.required && !entry.field.nullable;
  const invalid = entry.error ? "true" : nothing;

  if (options) {
    const onChange = ({ target }: Event) =>
      form.edit(entry, { value: options[(target as HTMLSelectElement).selectedIndex - 1]?.value });
    return html`
      <select
        part="control"
        class="box"
        id=${id}
        name=${path}
        ?required=${required}
        aria-invalid=${invalid}
        aria-describedby=${describedBy(placed)}
        @change=${onChange}
      >
        <option value="" .selected=${live(entry.value === undefined)}>${form.text.choose}</option>
        ${options.map(({ value, label }) => {
          const selected = live(value === entry.value);
          return html`<option value=${value} .selected=${selected}>${label}</option>`;
        })}
      </select>
    `;
  }

  const onInput = ({ target }: Event) => {
    const { value, validity } = target as HTMLInputElement;
    if (value !== entry.value || validity.badInput !== !!entry.unreadable) {
      form.edit(entry, { value, unreadable: validity.badInput });
    }
  };
  // An <input> would strip the line breaks from a prefilled value.
  const hasLines = kind === "text" && typeof entry.start === "string" && entry.start.includes("\n");
  if (kind === "textarea" || kind === "json" || hasLines) {
    return html`<textarea
      part="control"
      class="box ${kind}"
      id=${id}
      name=${path}
      rows="3"
      placeholder=${kind === "json" ? "JSON" : nothing}
      ?required=${required}
      aria-invalid=${invalid}
      aria-describedby=${describedBy(placed)}
      .value=${live(entry.value)}
      @input=${onInput}
    ></textarea>`;
  }
  const step = schema.multipleOf ?? (schema.type === "integer" ? 1 : "any");
  // A half-typed date fires no input event, hence `keyup`.
  return html`<input
    part="control"
    class="box"
    id=${id}
    name=${path}
    type=${kind}
    step=${kind === "number" ? step : nothing}
    min=${schema.minimum ?? nothing}
    max=${schema.maximum ?? nothing}
    ?required=${required}
    aria-invalid=${invalid}
    aria-describedby=${describedBy(placed)}
    .value=${live(entry.value)}
    @input=${onInput}
    @keyup=${kind.startsWith("date") || kind === "time" ? onInput : nothing}
  />`;
}

function renderCheckbox(
  placed: Placed,
  label: string,
  checked: boolean,
  valueIf: (checked: boolean) => unknown,
): unknown {
  const { entry, path, form } = placed;
  const onChange = ({ target }: Event) =>
    form.edit(entry, { value: valueIf((target as HTMLInputElement).checked) });
  return html`
    <label class="check">
      <input
        part="control"
        type="checkbox"
        name=${path}
        aria-invalid=${entry.error ? "true" : nothing}
        aria-describedby=${describedBy(placed)}
        .checked=${live(checked)}
        @change=${onChange}
      />
      ${label}
    </label>
  `;
}

function renderChoices(placed: Placed): unknown {
  const chosen = placed.entry.value as unknown[];
  const boxes = placed.entry.field.options!.map(({ value, label }) =>
    renderCheckbox(placed, label, chosen.includes(value), (checked) =>
      checked ? [...chosen, value] : chosen.filter((each) => each !== value),
    ),
  );
  return html`<div class="choices">${boxes}</div>`;
}

function renderList({ entry, path, label, form }: Placed): unknown {
  const { children, field } = entry;
  const items = children.map((child, index) => {
    const item = { entry: child, path: `${path}.${index}`, label: `${label} ${index + 1}`, form };
    const remove = () => form.edit(entry, { children: children.filter((c) => c !== child) }, path);
    const row = html`
      <div class="list-item">
        ${renderEntry(item)}
        <button
          type="button"
          class="quiet"
          @click=${remove}
          aria-label=${fillHoles(form.text.remove, () => item.label)}
        >
          ${renderIcon(CROSS)}
        </button>
      </div>
    `;
    return keyed(child, row);
  });
  const add = () => {
    const added = [...children, createEntry(field.item!(), undefined)];
    form.edit(entry, { children: added }, `${path}.${children.length}`);
  };
  const full = children.length >= (field.schema.maxItems ?? Infinity);
  const button = html`
    <button
      type="button"
      class="add"
      aria-label=${fillHoles(form.text.addTo, () => label)}
      @click=${add}
    >
      ${renderIcon(PLUS)}${form.text.add}
    </button>
  `;
  return [items, full ? "" : button];
}

export function renderChildren(group: Entry, prefix: string, form: FormContext): unknown {
  const fields = group.children.map((entry) => {
    const { name, schema } = entry.field;
    const path = prefix + name;
    const label =
      own(form.labels, path.replace(/\.\d+(?=\.)/g, "")) ?? schema.title ?? toLabel(name);
    return keyed(entry, renderEntry({ entry, path, label, form }));
  });
  return html`<div class="fields">${fields}</div>`;
}

function renderEntry(placed: Placed): unknown {
  const { entry, path, label, form } = placed;
  const { kind } = entry.field;
  if (kind === "group" || kind === "list" || kind === "choices") {
    const inside = {
      group: () => renderChildren(entry, `${path}.`, form),
      list: () => renderList(placed),
      choices: () => renderChoices(placed),
    }[kind]();
    return html`
      <fieldset
        part="field"
        class=${kind}
        data-path=${path}
        ?data-invalid=${!!entry.error}
        aria-describedby=${describedBy(placed)}
      >
        <legend part="label">${label}${renderOptional(placed)}</legend>
        ${renderNotes(placed)}${inside}
      </fieldset>
    `;
  }
  const labelled =
    kind === "checkbox"
      ? renderCheckbox(placed, label, entry.value as boolean, Boolean)
      : html`
          <div class="caption">
            <label part="label" for=${idOf(path, "control")}>${label}</label
            >${renderOptional(placed)}
          </div>
          ${renderControl(placed)}
        `;
  return html`
    <div part="field" data-path=${path} ?data-invalid=${!!entry.error}>
      ${labelled}${renderNotes(placed)}
    </div>
  `;
}
