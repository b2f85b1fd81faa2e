import { css, html } from "lit";
import { emit } from "../base/emit.js";
import { fillHoles } from "../base/strings.js";
import { renderButton } from "../controls/button.js";
import type { Extent, Rows } from "./extent.js";
import { HeldRows } from "./held-rows.js";
import type { Pager } from "./pager.js";
import { partialExtentOf } from "./partial-extent.js";
import { queryStrings } from "./query-strings.js";
import type { Place, RowsQuery } from "./query.js";

/** Moves through rows that answer a `query`, and so may be only a part of all that there are. */
export class QueriedRows extends HeldRows {
  /** One page of many can be neither searched nor sorted here. */
  override get own(): Partial<Place> {
    const { search, sort, direction } = this.element.place;
    const { search: searched, sortable, offset } = this.#query;
    if (offset !== undefined) return {};
    return { ...(searched === undefined && { search }), ...(!sortable && { sort, direction }) };
  }

  override get searchName(): string | undefined {
    return this.#query.search === undefined ? undefined : this.#text.search;
  }

  /** The controls go back to what the rows answer, unless other rows are on their way. */
  override follow(): void {
    const { element } = this;
    const { place } = element;
    const {
      search = place.search,
      offset = place.offset,
      sort,
      direction = "asc",
      sortable,
      loading,
    } = this.#query;
    if (loading) return;
    const isTyping = this.typing || element.renderRoot.querySelector("[part=filter]:focus");
    element.place = {
      ...place,
      offset,
      ...(!isTyping && { search }),
      ...(sortable && { sort, direction }),
    };
  }

  override expectsRows(): boolean {
    const { more, offset, search } = this.#query;
    return !!(more || offset || search);
  }

  override canSort(field: string): boolean {
    const { sortable, offset } = this.#query;
    return Array.isArray(sortable) ? sortable.includes(field) : !!sortable || offset === undefined;
  }

  override extent(rows: Rows): Extent {
    return partialExtentOf(rows, this.#query);
  }

  override renderCaveat({ extent, writeCount }: Pager, held: number): unknown {
    if (!this.#misleads(extent, held)) return "";
    const { partial, loadMore } = this.#text;
    return html`<div class="caveat">
      <p role="status">${fillHoles(partial, () => writeCount(held))}</p>
      ${this.#query.more ? renderButton(loadMore, () => this.#loadMore(this.element.place.offset)) : ""}
    </div>`;
  }

  override adapt(pager: Pager, held: number): Pager {
    const { extent, length, writeCount } = pager;
    const { more, offset, total = Infinity, loading } = this.#query;
    const text = this.#text;
    if (this.#misleads(extent, held))
      return { ...pager, none: fillHoles(text.noMatchesYet, () => writeCount(held)) };
    if (offset !== undefined) {
      const turn = (step: 1 | -1) => {
        // While a page loads, a further click goes on from the one asked for.
        const from = loading ? this.element.place.offset : offset;
        const next = step > 0 ? from + length : Math.max(0, from - extent.size);
        this.turnedFrom = offset;
        if (step < 0 || next < total) this.move({ offset: next });
      };
      return { ...pager, turn };
    }
    const loadMore = () => {
      this.turnedFrom = extent.offset;
      this.#loadMore(held);
    };
    return more
      ? { ...pager, none: text.noneYet, beyond: { label: text.loadMore, go: loadMore } }
      : pager;
  }

  get #query(): RowsQuery {
    return this.element.query ?? {};
  }

  get #text(): typeof queryStrings {
    return { ...queryStrings, ...this.element.strings };
  }

  /** A search or a sort of its own, over rows that are not all there. */
  #misleads({ partial }: Extent, held: number): boolean {
    const { search, sort } = this.own;
    return !!partial && held > 0 && (!!search || sort !== undefined);
  }

  /** Asks for more rows, and moves to `offset` once they reach that far. */
  #loadMore(offset: number): void {
    const { element } = this;
    element.place = { ...element.place, offset };
    emit(element, "allternit-query", { ...element.place, more: true });
  }
}

export const queriedStyles = css`
  .caveat {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--_sm);
    padding: var(--_sm) var(--_md);
    background: var(--_fill);
    font-size: 0.8125rem;
  }
`;
