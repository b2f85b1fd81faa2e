import { html, type PropertyDeclarations, type PropertyValues } from "lit";
import { abilities } from "../base/abilities.js";
import type { Action } from "../base/action.js";
import { bones, json } from "../base/base-element.js";
import type { ValueFields } from "../base/fields.js";
import { joinedBridge } from "../base/host.js";
import { commonStrings } from "../base/strings.js";
import { renderButton } from "../controls/button.js";
import { ARROW_DOWN, ARROW_UP, renderIcon, UP_DOWN } from "../controls/icons.js";
import { intl, regionOf } from "../values/intl.js";
import { ValueElement } from "../values/value-element.js";
import { HeldRows } from "./held-rows.js";
import { renderPager, type Pager } from "./pager.js";
import type { queryStrings } from "./query-strings.js";
import type { Place, RowsQuery } from "./query.js";
import type { RowControls } from "./row-controls.js";
import { searcher, type Search } from "./search.js";
import { selector, type Select } from "./select.js";
import type { selectionStrings } from "./selection-strings.js";
import { rowStrings } from "./strings.js";

/** How many times the usual page fits in fullscreen. */
const FULLSCREEN_PAGES = 2;
/** More rows than this get a filter box. */
const FEW_ROWS = 10;

const strings = { ...commonStrings, ...rowStrings };

type Text = typeof strings & Partial<typeof queryStrings & typeof selectionStrings>;

/** What is worked out once for an array of rows. */
interface Prepared<Layout> {
  rows: unknown[];
  key: string;
  layout: Layout;
  search: Search;
  select: Select;
}

/**
 * Sorting, searching, paging and selecting, for the elements that show many rows.
 *
 * @fires {ActionEvent} allternit-action - The user chose `actions[detail.index]` for `detail.row`.
 * @fires {BulkEvent} allternit-bulk - The user chose `bulk[detail.index]` for `detail.rows`.
 * @fires {QueryEvent} allternit-query - The user searched, sorted or turned a page.
 * @csspart filter - The search box.
 * @csspart row - A row.
 * @csspart badge - A value in the `badge` format.
 * @csspart button - Any button.
 * @csspart bulk - The count of selected rows, and their actions.
 * @csspart pager - The count and the page buttons.
 */
export abstract class RowsElement<
  Fields extends ValueFields & { pageSize?: number },
  Layout extends { fields: readonly string[] },
> extends ValueElement<Fields, Text> {
  static override properties: PropertyDeclarations = { query: json, place: json, bulk: json };

  /** Says that the rows are the answer to a query, and leaves the next one to the page. */
  declare query: RowsQuery | undefined;
  /** The search, sort and page that the user has chosen. */
  declare place: Place;
  /** Actions on several rows, which gives each row a checkbox. */
  declare bulk: readonly Action[] | undefined;

  protected readonly defaultStrings = strings;
  protected readonly defaultPageSize: number = 10;
  protected readonly selection = abilities.Selection && new abilities.Selection(this);
  readonly #rows: HeldRows = new (abilities.QueriedRows ?? HeldRows)(this);
  #prepared: Prepared<Layout> | undefined;

  constructor() {
    super();
    this.place = { search: "", offset: 0 };
  }

  /** Unticks every row. */
  clearSelection(): void {
    this.selection?.clear();
  }

  /** Works out, once for all the rows, which fields to show. Throws if the data does not suit. */
  protected abstract layOut(data: unknown): Layout;

  protected abstract renderRows(rows: unknown[], layout: Layout): unknown;

  /** More controls for the toolbar. */
  protected renderSorts?(layout: Layout): unknown;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("query")) this.#rows.follow?.();
    if (changed.has("data") && Array.isArray(this.data)) this.selection?.carryTo(this.data);
  }

  /** A line for each row of a page, for the headers, and for a search box with no heading to join. */
  protected override renderSkeleton(): unknown {
    const more = this.query && !this.heading ? 2 : 1;
    return bones(Math.min(this.fields?.pageSize ?? FEW_ROWS, FEW_ROWS) + more);
  }

  protected override renderEmpty(): unknown {
    const onlyText = this.message && this.data === undefined;
    return [super.renderEmpty(), onlyText ? html`<p class="muted">${this.text.noData}</p>` : ""];
  }

  protected renderData(): unknown {
    const mover = this.#rows;
    const all = (this.data ?? []) as unknown[];
    const prepared = this.#prepare(all);
    if (!mover.expectsRows?.() && !prepared) return undefined;

    const { search = "", sort, direction } = mover.own;
    // Many rows take a moment to index, and typing must not wait for that.
    const isIndexing = search && prepared && !prepared.search.prepare(() => this.requestUpdate());
    const words = isIndexing ? "" : search;
    const matches = prepared?.select(sort, direction, words) ?? [];
    const held = all.length;
    const pageSize = Math.min(this.#pageSize(), held || 1);
    const matching = words ? matches.length : undefined;
    const extent = mover.extent({ held, matching, pageSize, offset: this.place.offset });
    const rows = matches.slice(extent.start, extent.start + extent.size).map((index) => all[index]);
    mover.shown(extent);

    const pager: Pager = {
      extent,
      length: rows.length,
      none: this.text.noMatches,
      text: this.text,
      // Small numbers look the same nearly everywhere, and spare the first render an `Intl` object.
      writeCount: (count) =>
        Math.max(count, extent.count) < 1000
          ? String(count)
          : intl(Intl.NumberFormat, regionOf(this), {}).format(count),
      turn: (step) => mover.turn(extent, step),
      actions: this.selection?.renderActions(),
    };
    const hasPager =
      held > Math.min(pageSize, FEW_ROWS) || extent.partial || this.place.search || this.bulk;
    return html`
      ${mover.renderCaveat?.(pager, held)}
      <div class="rows" aria-busy=${!!(isIndexing || this.query?.loading)}>
        ${prepared && this.renderRows(rows, prepared.layout)}
      </div>
      ${hasPager ? renderPager(mover.adapt?.(pager, held) ?? pager) : ""}
    `;
  }

  protected override renderTools(filled: boolean): unknown {
    const { own, searchName } = this.#rows;
    const prepared = filled ? this.#prepared : undefined;
    const filters =
      prepared && own.search !== undefined && (own.search || prepared.rows.length > FEW_ROWS);
    const name = filters ? this.text.filter : searchName;
    const sorts = prepared && this.renderSorts?.(prepared.layout);
    return name || sorts ? [name && this.#renderBox(name), sorts] : undefined;
  }

  /** A row's buttons, its click, its checkbox and its notes. Call it once for each row drawn. */
  protected controlsOf(row: unknown): Partial<RowControls> & { tick: unknown; notes: unknown } {
    return {
      ...abilities.actions?.rowControls(this, row),
      tick: this.selection?.renderRowBox(row),
      notes: this.renderNotes(row),
    };
  }

  protected directionOf(field: string): "ascending" | "descending" | undefined {
    const { sort, direction } = this.place;
    return sort !== field ? undefined : direction === "desc" ? "descending" : "ascending";
  }

  /** Gives nothing where the field cannot be sorted by. */
  protected renderSortButton(field: string, label: string, name?: string): unknown {
    if (this.#rows.canSort?.(field) === false) return undefined;
    const direction = this.directionOf(field);
    const icon = direction ? (direction === "ascending" ? ARROW_UP : ARROW_DOWN) : UP_DOWN;
    const look = direction ? "quiet sort active" : "quiet sort";
    const cycle = () => this.#rows.cycleSort(field);
    return renderButton([label, renderIcon(icon)], cycle, { look, name, repeats: true });
  }

  #pageSize(): number {
    const isFull = joinedBridge()?.hostContext.displayMode === "fullscreen";
    const size = this.fields?.pageSize ?? this.defaultPageSize * (isFull ? FULLSCREEN_PAGES : 1);
    if (!(size >= 1)) throw new Error(`pageSize must be 1 or more, but is ${size}.`);
    return Math.floor(size);
  }

  /** Gives nothing for no rows. */
  #prepare(rows: unknown[]): Prepared<Layout> | undefined {
    const region = regionOf(this);
    const key = JSON.stringify([this.fields, region, rows.length]);
    if (Array.isArray(rows) && !rows.length) this.#prepared = undefined;
    else if (this.#prepared?.rows !== rows || this.#prepared.key !== key) {
      const layout = this.layOut(rows);
      const search = searcher(rows, layout.fields, this.fields?.formats, region, this.text);
      this.#prepared = { rows, key, layout, search, select: selector(rows, region, search) };
    }
    return this.#prepared;
  }

  #renderBox(name: string): unknown {
    const onInput = (event: Event) =>
      this.#rows.move({ search: (event.target as HTMLInputElement).value });
    // Indexing starts on focus, in the pause before the first key.
    return html`<input
      part="filter"
      class="box"
      type="search"
      aria-label=${name}
      placeholder=${name}
      .value=${this.place.search}
      @focus=${() => this.#prepared?.search.prepare()}
      @input=${onInput}
    />`;
  }
}
