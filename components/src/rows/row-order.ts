import { sortOrder } from "./sort.js";

export interface Sort {
  field: string;
  direction: 1 | -1;
}

/** How to get at the rows' values. */
export interface RowReader {
  valueOf(row: unknown, field: string): unknown;
  /** Makes the function that gives all the text a row can be found by. */
  searchText(): (row: unknown) => string;
  collator(): Intl.Collator;
}

/** Ignores case and accents. */
function fold(text: string): string {
  const lower = text.toLowerCase();
  return /[^\n -~]/.test(lower) ? lower.normalize("NFKD").replace(/[\u0300-\u036f]/g, "") : lower;
}

/** Sorts and filters one array of rows. Each step is redone only when its own input changes. */
export class RowOrder {
  readonly rows: readonly unknown[];
  readonly #reader: RowReader;
  #searchIndex: string[] | undefined;
  #sorted: { sort: Sort | undefined; order: number[] } | undefined;
  #filtered: { query: string; order: number[] } | undefined;

  constructor(rows: readonly unknown[], reader: RowReader) {
    this.rows = rows;
    this.#reader = reader;
  }

  /** Builds the search index, if this is its first use. */
  index(): string[] {
    if (this.#searchIndex) return this.#searchIndex;
    const textOf = this.#reader.searchText();
    return (this.#searchIndex = this.rows.map((row) => fold(textOf(row))));
  }

  /** The indexes of the rows that hold every word of the query, in the order of the sort. */
  select(sort: Sort | undefined, query: string): readonly number[] {
    if (!this.#sorted || this.#sorted.sort !== sort) {
      this.#sorted = { sort, order: this.#sort(sort) };
      this.#filtered = undefined;
    }
    if (this.#filtered?.query !== query) {
      let { order } = this.#sorted;
      for (const word of fold(query).match(/\S+/g) ?? []) {
        const index = this.index();
        order = order.filter((row) => index[row]!.includes(word));
      }
      this.#filtered = { query, order };
    }
    return this.#filtered.order;
  }

  #sort(sort: Sort | undefined): number[] {
    if (!sort) return this.rows.map((_, index) => index);
    const values = this.rows.map((row) => this.#reader.valueOf(row, sort.field));
    return sortOrder(values, sort.direction, this.#reader.collator().compare);
  }
}
