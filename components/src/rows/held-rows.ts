import type { LitElement } from "lit";
import type { Action } from "../base/action.js";
import { emit } from "../base/emit.js";
import { TYPING_PAUSE_MS } from "../base/typing.js";
import { reveal } from "../controls/reveal.js";
import { extentOf, type Extent, type Rows } from "./extent.js";
import type { Pager } from "./pager.js";
import type { Place, RowsQuery } from "./query.js";

export interface RowsHost extends LitElement {
  query: RowsQuery | undefined;
  place: Place;
  bulk: readonly Action[] | undefined;
  strings: object | undefined;
}

/** Moves through rows that are all at hand, and tells the page of each move. */
export class HeldRows {
  protected readonly element: RowsHost;
  protected typing: number | undefined;
  /** The offset of the page that the user turned from, until another is shown. */
  protected turnedFrom: number | undefined;

  constructor(element: RowsHost) {
    this.element = element;
  }

  /** The element's own part of `place`. The page does the rest. */
  get own(): Partial<Place> {
    return this.element.place;
  }

  /** The name of a box that the page searches by, if there is one. */
  get searchName(): string | undefined {
    return undefined;
  }

  /** Takes in a new `query`. */
  follow?(): void;

  /** Whether there may be rows elsewhere, so that having none is not the empty state. */
  expectsRows?(): boolean;

  canSort?(field: string): boolean;

  /** What to say above a page that could be taken for all of the rows. */
  renderCaveat?(pager: Pager, held: number): unknown;

  /** Changes what the pager says and does, where it is not that of rows at hand. */
  adapt?(pager: Pager, held: number): Pager;

  extent(rows: Rows): Extent {
    return extentOf(rows);
  }

  move(changes: Partial<Place>): void {
    const { element } = this;
    element.place = { ...element.place, offset: 0, ...changes };
    clearTimeout(this.typing);
    const tell = () => {
      this.typing = undefined;
      emit(element, "allternit-query", element.place);
    };
    if ("search" in changes) this.typing = setTimeout(tell, TYPING_PAUSE_MS);
    else tell();
  }

  turn({ offset, size }: Extent, step: 1 | -1): void {
    this.turnedFrom = offset;
    this.move({ offset: Math.max(0, offset + step * size) });
  }

  /** Ascending, then descending, then the order that the rows came in. */
  cycleSort(field: string): void {
    const { place, query } = this.element;
    const was = place.sort === field && place.direction;
    // A server's own order may be this very sort, so a third click there starts again.
    if (was === "desc" && !query?.sortable) this.move({ sort: undefined, direction: undefined });
    else this.move({ sort: field, direction: was === "asc" ? "desc" : "asc" });
  }

  /** On a phone, the first row of the page that the user turned to is far above the pager. */
  shown({ offset }: Extent): void {
    const { element } = this;
    if (this.turnedFrom === undefined || this.turnedFrom === offset) return;
    this.turnedFrom = undefined;
    void element.updateComplete.then(() => reveal(element.renderRoot.querySelector("[part=row]")));
  }
}
