import { fieldOf } from "../base/fields.js";
import { intl, type Region } from "../values/intl.js";
import type { Search } from "./search.js";
import { sortOrder } from "./sort.js";

export interface Sort {
  field: string;
  direction: 1 | -1;
}

/** The indexes of the rows that match a query, in the order of a sort. */
export type Select = (sort: Sort | undefined, query: string) => number[];

/** Calls `compute` again only for different arguments. */
function rememberLast<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: [Args, Result] | undefined;
  return (...args) => {
    if (!last?.[0].every((arg, index) => arg === args[index])) last = [args, compute(...args)];
    return last[1];
  };
}

/** Typing in the filter does not sort again, and turning a page does neither. */
export function selector(rows: readonly unknown[], region: Region, search: Search): Select {
  const sorted = rememberLast((sort: Sort | undefined) => {
    if (!sort) return rows.map((_, index) => index);
    const values = rows.map((row) => fieldOf(row, sort.field));
    return sortOrder(values, sort.direction, intl(Intl.Collator, region, {}).compare);
  });
  return rememberLast((sort, query) => (query ? search.filter(sorted(sort), query) : sorted(sort)));
}
