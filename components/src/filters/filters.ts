import type { JsonObject } from "@allternit/apps-bridge";
import { html, type CSSResultGroup, type PropertyDeclarations } from "lit";
import { BaseElement, bones, json } from "../base/base-element.js";
import { baseStyles } from "../base/base.styles.js";
import { emit } from "../base/emit.js";
import { isRecord, own, toLabel } from "../base/fields.js";
import { mismatch } from "../base/mismatch.js";
import { commonStrings } from "../base/strings.js";
import { controlStyles } from "../controls/controls.styles.js";
import { dateBoxStyles } from "../form/date-box.js";
import type { JsonSchema } from "../form/field.js";
import { inputStyles } from "../form/input.styles.js";
import { explain } from "../form/problems.js";
import { regionOf } from "../values/intl.js";
import type { FiltersFields } from "./fields.js";
import { createFilter, readFilter, type Filter } from "./filter.js";
import { filtersStyles } from "./filters.styles.js";
import { filterFields } from "./inputs.js";
import { idOf, renderFilter, typedInWords } from "./render-filter.js";
import { filtersStrings } from "./strings.js";

const strings = { ...commonStrings, ...filtersStrings };

/** How long typing rests before it is sent. */
const PAUSE_MS = 400;

/**
 * A row of controls for a tool's arguments, built from its input schema.
 *
 * @tag allternit-filters
 * @fires allternit-query - A filter has a new, valid value. `detail.args` has every input, and `undefined` for one that is cleared.
 * @csspart filter - A control with its label.
 * @csspart label - A filter's label.
 * @csspart control - An input or a select.
 * @csspart error - What is wrong with a value.
 */
export class AllternitFilters extends BaseElement<FiltersFields, typeof strings> {
  static override styles: CSSResultGroup = [
    baseStyles,
    controlStyles,
    inputStyles,
    dateBoxStyles,
    filtersStyles,
  ];

  static override properties: PropertyDeclarations = { schema: json };

  /** The JSON Schema of the tool's input. `data` holds the arguments in force. */
  declare schema: JsonSchema | Record<string, unknown> | undefined;

  protected readonly defaultStrings = strings;
  #filters: Filter[] = [];
  #built: { data: unknown; shape: string; region: string } | undefined;
  /** The filters whose change is not sent yet, because the typing goes on or a value is invalid. */
  #unsent = new Set<string>();
  #pause: ReturnType<typeof setTimeout> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#pause);
  }

  /** The controls need no result, so they hold their own space, out of sight. */
  protected override renderSkeleton(): unknown {
    try {
      this.#build();
    } catch {
      // `renderData` meets the same mistake, and reports it.
      return bones(1);
    }
    return html`<div class="bar" inert>${this.#renderPills("bone")}</div>`;
  }

  protected renderData(): unknown {
    this.#build();
    const filters = this.#filters;
    if (!filters.length) return undefined;
    return html`
      <div role="group" class="bar" aria-label=${this.text.filters}>${this.#renderPills()}</div>
      <div role="status" class="notes">${filters.map((filter) => this.#renderNote(filter))}</div>
    `;
  }

  #renderPills(look = ""): unknown {
    return this.#filters.map(
      (filter) => html`
        <div
          part="filter"
          class="${filter.field.kind} ${look}"
          @input=${(event: Event) => this.#onInput(filter, event)}
          @keydown=${(event: KeyboardEvent) => this.#onKey(filter, event)}
          @focusout=${() => this.#unsent.size && this.#send()}
        >
          ${renderFilter(filter, this.#labelOf(filter), this.text)}
        </div>
      `,
    );
  }

  #labelOf({ field }: Filter): string {
    return own(this.fields?.labels, field.name) ?? field.schema.title ?? toLabel(field.name);
  }

  #renderNote(filter: Filter): unknown {
    const { problem } = filter;
    const note = problem ? explain(problem, this.text, regionOf(this)) : typedInWords(filter);
    const line = html`<p part=${problem ? "error" : "hint"}>
      <bdi>${this.#labelOf(filter)}: ${note}</bdi>
    </p>`;
    return html`<div id="${idOf(filter)}:notes">${note && line}</div>`;
  }

  #build(): void {
    const { schema, data, text } = this;
    const args = data ?? {};
    if (!isRecord(args)) throw mismatch("an object of arguments", data);
    const region = regionOf(this);
    const inputs = this.fields?.inputs;
    const shape = JSON.stringify([schema, inputs, text.yes, text.no]);
    const before = this.#built;
    const built = { data, shape, region: JSON.stringify(region) };
    const isSameShape = before?.shape === shape;
    if (isSameShape && before.data === data && before.region === built.region) return;

    const old = isSameShape ? this.#filters : [];
    if (!isSameShape) this.#unsent.clear();
    if (!isSameShape || before.data !== data) this.#release(old);
    this.#filters = (schema ? filterFields(schema, inputs) : []).map((field, index) =>
      createFilter(field, own(args, field.name), region, text, old[index]),
    );
    this.#built = built;
  }

  /** Lets new data into every filter but those that the user is still at. */
  #release(filters: Filter[]): void {
    for (const filter of filters) {
      const { field, inputs } = filter;
      const isTyping = isTyped(filter) && inputs[0]!.control.matches(":focus");
      if (!isTyping && !this.#unsent.has(field.name))
        for (const input of inputs) input.edited = false;
    }
  }

  #onInput(filter: Filter, { target }: Event): void {
    for (const input of filter.inputs) input.edited = true;
    filter.problem = undefined;
    this.#unsent.add(filter.field.name);
    this.requestUpdate();
    clearTimeout(this.#pause);
    // A pick from the calendar comes from another input than the box.
    if (isTyped(filter) && target === filter.inputs[0]!.control)
      this.#pause = setTimeout(() => this.#send(), PAUSE_MS);
    else this.#send();
  }

  #onKey(filter: Filter, { key, isComposing, repeat }: KeyboardEvent): void {
    if (key === "Enter" && !isComposing && !repeat && isTyped(filter)) this.#send();
  }

  #send(): void {
    clearTimeout(this.#pause);
    this.requestUpdate();
    const pairs = this.#filters.map((filter) => {
      const { field, start, inputs } = filter;
      const { value, problem } = inputs[0]?.edited ? readFilter(filter) : { value: start };
      filter.problem = problem;
      return [field.name, value] as const;
    });
    if (this.#filters.some(({ problem }) => problem)) return;
    this.#unsent.clear();
    const args: JsonObject = Object.fromEntries(pairs);
    emit(this, "allternit-query", { args });
  }
}

function isTyped({ field }: Filter): boolean {
  return !/select|checkbox|list/.test(field.kind);
}
