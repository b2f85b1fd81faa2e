import { html, type PropertyDeclarations } from "lit";
import { isRecord, own, read, type ValueFields } from "../base/fields.js";
import { commonStrings, fillHoles, rowStrings } from "../base/strings.js";
import * as icons from "../controls/icons.js";
import { formatterFor } from "../values/formats.js";
import { renderFormatted } from "../values/formatted.js";
import { intl, regionOf } from "../values/intl.js";
import { plainText } from "../values/plain-text.js";
import { ValueElement } from "../values/value-element.js";
import { RowOrder, type RowReader, type Sort } from "./row-order.js";

const PAGE_SIZE = 10;
/** More rows than this get a filter box. */
const FEW_ROWS = 10;

const strings = { ...commonStrings, ...rowStrings };

/** What the kit adds to each row. */
export interface RowExtras {
  actions(row: unknown): unknown;
  /** Shown across the row's whole width, if there is anything. */
  below(row: unknown): unknown;
}

/**
 * Sorting, filtering and paging, for the table and the list.
 *
 * @csspart toolbar - The heading and the filter box.
 * @csspart title - The heading.
 * @csspart filter - The filter box.
 * @csspart row - A row.
 * @csspart badge - A value in the `badge` format.
 * @csspart pager - The count and the page buttons.
 */
export abstract class RowsElement<
  Fields extends ValueFields & { pageSize?: number },
  Layout extends { fields: readonly string[] },
> extends ValueElement<Fields, typeof strings> {
  static override properties: PropertyDeclarations = {
    heading: {},
    extras: { attribute: false },
  };

  /** Text shown above the rows. */
  declare heading: string | undefined;
  /** @internal */
  declare extras: RowExtras | undefined;

  protected readonly defaultStrings = strings;
  protected sort: Sort | undefined;
  #query = "";
  #page = 0;
  #prepared: { key: string; length: number; layout: Layout; order: RowOrder } | undefined;

  /** Works out, once for all the rows, which fields to show. Throws if the data does not suit. */
  protected abstract layOut(data: unknown): Layout;

  protected abstract renderRows(rows: unknown[], layout: Layout): unknown;

  /** More controls for the toolbar. */
  protected renderTools?(layout: Layout): unknown;

  protected override renderScalar(value: string | number, field: string): unknown {
    return renderFormatted(this, value, field);
  }

  protected override renderEmpty(): unknown {
    const onlyText = this.message && this.data === undefined;
    return [super.renderEmpty(), onlyText ? html`<p class="muted">${this.text.noData}</p>` : ""];
  }

  protected renderData(): unknown {
    const data = this.data ?? [];
    if (Array.isArray(data) && !data.length) return undefined;
    const { layout, order } = this.#prepare(data as unknown[]);
    const matches = order.select(this.sort, this.#query);

    const size = this.fields?.pageSize ?? PAGE_SIZE;
    if (!(size >= 1)) throw new Error(`pageSize must be 1 or more, but is ${size}.`);
    const pageSize = Math.floor(Math.min(size, order.rows.length));
    this.#page = Math.max(0, Math.min(this.#page, Math.ceil(matches.length / pageSize) - 1));
    const start = this.#page * pageSize;
    const rows = matches.slice(start, start + pageSize).map((index) => order.rows[index]);

    const filters = order.rows.length > FEW_ROWS || this.#query !== "";
    const pages = order.rows.length > pageSize;
    const tools = this.renderTools?.(layout);
    const toolbar = html`
      <div part="toolbar">
        ${this.heading && html`<h2 part="title">${this.heading}</h2>`}
        ${filters ? this.#renderFilter(order) : ""}${tools}
      </div>
    `;
    return [
      this.heading || filters || tools ? toolbar : "",
      this.renderRows(rows, layout),
      filters || pages ? this.#renderPager(start, start + rows.length, matches.length) : "",
    ];
  }

  /** A button that goes from ascending to descending to the order the rows came in. */
  protected renderSortButton(field: string, label: string, name?: string): unknown {
    const direction = this.sort?.field === field ? this.sort.direction : 0;
    const cycle = () => {
      this.sort = direction < 0 ? undefined : { field, direction: direction ? -1 : 1 };
      this.#turnTo(0);
    };
    const icon = [icons.ARROW_DOWN, icons.UP_DOWN, icons.ARROW_UP][direction + 1]!;
    return html`
      <button class="quiet sort ${direction ? "active" : ""}" .ariaLabel=${name} @click=${cycle}>
        ${label}${icons.renderIcon(icon)}
      </button>
    `;
  }

  #prepare(rows: unknown[]): { layout: Layout; order: RowOrder } {
    const key = JSON.stringify([this.fields, regionOf(this)]);
    const last = this.#prepared;
    if (last?.order.rows === rows && last.length === rows.length && last.key === key) return last;
    const layout = this.layOut(rows);
    const order = new RowOrder(rows, this.#reader(layout));
    this.#prepared = { key, length: rows.length, layout, order };
    return this.#prepared;
  }

  #reader({ fields }: Layout): RowReader {
    const region = regionOf(this);
    return {
      valueOf: (row, field) => (isRecord(row) ? read(row, field) : row),
      collator: () => intl(Intl.Collator, region, {}),
      searchText: () => {
        const columns = fields.map((field) => this.#searchText(field));
        return (row) => (isRecord(row) ? columns.map((of) => of(row)).join("\n") : plainText(row));
      },
    };
  }

  /** A cell is found by its value and by the way it is shown. */
  #searchText(field: string): (row: unknown) => string {
    const format = formatterFor(own(this.fields?.formats, field), regionOf(this));
    const { yes, no } = this.text;
    const known = new Map<unknown, string>();
    return (row) => {
      const value = read(row, field);
      if (typeof value === "boolean") return value ? yes : no;
      const text = plainText(value);
      if (format === String || !text) return text;
      if (!known.has(text)) {
        known.set(text, `${text}\n${format(typeof value === "number" ? value : text)}`);
      }
      return known.get(text)!;
    };
  }

  #turnTo(page: number): void {
    this.#page = page;
    this.requestUpdate();
  }

  #renderFilter(order: RowOrder): unknown {
    const onInput = (event: Event) => {
      this.#query = (event.target as HTMLInputElement).value;
      this.#turnTo(0);
    };
    // Indexing starts on focus, in the pause before the first key.
    return html`<input
      part="filter"
      class="box"
      type="search"
      aria-label=${this.text.filter}
      placeholder=${this.text.filter}
      .value=${this.#query}
      @focus=${() => setTimeout(() => order.index())}
      @input=${onInput}
    />`;
  }

  #renderPager(start: number, end: number, count: number): unknown {
    const { range, noMatches, previous, next } = this.text;
    const numbers: Record<string, number> = { first: start + 1, last: end, count };
    // Small numbers look the same nearly everywhere, and spare the first render an `Intl` object.
    const format = count < 1000 ? String : formatterFor("number", regionOf(this));
    const button = (label: string, icon: string, step: number, enabled: boolean) => html`
      <button
        aria-label=${label}
        aria-disabled=${!enabled}
        @click=${() => this.#turnTo(this.#page + step)}
      >
        ${icons.renderIcon(icon)}
      </button>
    `;
    const summary = count ? fillHoles(range, (name) => format(numbers[name] ?? name)) : noMatches;
    return html`
      <div part="pager">
        <p class="muted" role="status"><bdi>${summary}</bdi></p>
        ${button(previous, icons.CHEVRON_BACK, -1, start > 0)}
        ${button(next, icons.CHEVRON_FORWARD, 1, end < count)}
      </div>
    `;
  }
}
