import { html, type PropertyDeclarations } from "lit";
import type { ValueFields } from "../base/fields.js";
import { commonStrings, fillHoles, rowStrings } from "../base/strings.js";
import { renderButton } from "../controls/button.js";
import * as icons from "../controls/icons.js";
import { formatterFor } from "../values/formats.js";
import { renderFormatted } from "../values/formatted.js";
import { regionOf } from "../values/intl.js";
import { ValueElement } from "../values/value-element.js";
import { searcher, type Search } from "./search.js";
import { selector, type Select, type Sort } from "./select.js";

const PAGE_SIZE = 10;
/** More rows than this get a filter box. */
const FEW_ROWS = 10;

const strings = { ...commonStrings, ...rowStrings };

/** What is worked out once for an array of rows. */
interface Prepared<Layout> {
  rows: unknown[];
  key: string;
  layout: Layout;
  search: Search;
  select: Select;
}

/**
 * Sorting, filtering and paging, for the table and the list.
 *
 * @csspart toolbar - The heading and the filter box.
 * @csspart title - The heading.
 * @csspart filter - The filter box.
 * @csspart row - A row.
 * @csspart badge - A value in the `badge` format.
 * @csspart button - Any button.
 * @csspart pager - The count and the page buttons.
 */
export abstract class RowsElement<
  Fields extends ValueFields & { pageSize?: number },
  Layout extends { fields: readonly string[] },
> extends ValueElement<Fields, typeof strings> {
  static override properties: PropertyDeclarations = {
    heading: {},
  };

  /** Text shown above the rows. */
  declare heading: string | undefined;

  protected readonly defaultStrings = strings;
  protected sort: Sort | undefined;
  #query = "";
  #page = 0;
  #prepared: Prepared<Layout> | undefined;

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
    const { rows: all, layout, search, select } = this.#prepare(data as unknown[]);
    const matches = select(this.sort, this.#query);

    const size = this.fields?.pageSize ?? PAGE_SIZE;
    if (!(size >= 1)) throw new Error(`pageSize must be 1 or more, but is ${size}.`);
    const pageSize = Math.floor(Math.min(size, all.length));
    this.#page = Math.max(0, Math.min(this.#page, Math.ceil(matches.length / pageSize) - 1));
    const start = this.#page * pageSize;
    const rows = matches.slice(start, start + pageSize).map((index) => all[index]);

    const filters = all.length > FEW_ROWS || this.#query !== "";
    const pages = all.length > pageSize;
    const tools = this.renderTools?.(layout);
    const toolbar = html`
      <div part="toolbar">
        ${this.heading && html`<h2 part="title">${this.heading}</h2>`}
        ${filters ? this.#renderFilter(search) : ""}${tools}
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
    const look = direction ? "quiet sort active" : "quiet sort";
    return renderButton([label, icons.renderIcon(icon)], cycle, { look, name, repeats: true });
  }

  #prepare(rows: unknown[]): Prepared<Layout> {
    const region = regionOf(this);
    const key = JSON.stringify([this.fields, region, rows.length]);
    if (this.#prepared?.rows !== rows || this.#prepared.key !== key) {
      const layout = this.layOut(rows);
      const search = searcher(rows, layout.fields, this.fields?.formats, region, this.text);
      this.#prepared = { rows, key, layout, search, select: selector(rows, region, search) };
    }
    return this.#prepared;
  }

  #turnTo(page: number): void {
    this.#page = page;
    this.requestUpdate();
  }

  #renderFilter(search: Search): unknown {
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
      @focus=${search.prepare}
      @input=${onInput}
    />`;
  }

  #renderPager(start: number, end: number, count: number): unknown {
    const { range, noMatches, previous, next } = this.text;
    const numbers: Record<string, number> = { first: start + 1, last: end, count };
    // Small numbers look the same nearly everywhere, and spare the first render an `Intl` object.
    const format = count < 1000 ? String : formatterFor("number", regionOf(this));
    const button = (name: string, icon: string, step: number, off: boolean) => {
      const turn = () => this.#turnTo(this.#page + step);
      return renderButton(icons.renderIcon(icon), turn, { name, off, repeats: true });
    };
    const summary = count ? fillHoles(range, (name) => format(numbers[name] ?? name)) : noMatches;
    return html`
      <div part="pager">
        <p class="muted" role="status"><bdi>${summary}</bdi></p>
        ${button(previous, icons.CHEVRON_BACK, -1, start === 0)}
        ${button(next, icons.CHEVRON_FORWARD, 1, end === count)}
      </div>
    `;
  }
}
