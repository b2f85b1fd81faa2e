import { isBlank } from "../base/fields.js";
import { isDecimal, parseIsoDate } from "../values/parse.js";
import { plainText } from "../values/plain-text.js";

type Compare = (a: string, b: string) => number;

/**
 * Puts each run of digits behind its length, so that "A-9" sorts before "A-10". The collator's own
 * `numeric` option does the same, but leaves the engine's fast path and takes several times longer.
 */
function naturalKey(text: string): string {
  return text.replace(/0*(\d+)/g, (_, digits: string) => `${100 + digits.length}${digits}`);
}

/** Rows whose values are of one kind, and so can be compared. */
class Group<Key> {
  readonly #rows: number[] = [];
  readonly #keys: Key[] = [];

  add(row: number, key: Key): void {
    this.#rows.push(row);
    this.#keys.push(key);
  }

  sorted(compare: (a: Key, b: Key) => number, direction: number): number[] {
    const keys = this.#keys;
    return keys
      .map((_, index) => index)
      .sort((a, b) => direction * compare(keys[a]!, keys[b]!))
      .map((index) => this.#rows[index]!);
  }
}

/**
 * The indexes of `values` in order: numbers, then dates, then text, with blanks last in both
 * directions. Equal values keep their order.
 */
export function sortOrder(
  values: readonly unknown[],
  direction: 1 | -1,
  compare: Compare,
): number[] {
  const numbers = new Group<number>();
  const dates = new Group<number>();
  const texts = new Group<string>();
  const blanks: number[] = [];

  values.forEach((value, row) => {
    if (isBlank(value)) return blanks.push(row);
    if (typeof value === "number" || typeof value === "boolean") return numbers.add(row, +value);
    const text = plainText(value);
    if (!text) return blanks.push(row);
    // A longer run of digits is an id, which a double would round.
    if (isDecimal(text) && Math.abs(+text) <= Number.MAX_SAFE_INTEGER)
      return numbers.add(row, +text);
    const moment = parseIsoDate(text);
    return moment ? dates.add(row, moment.time) : texts.add(row, naturalKey(text));
  });

  const subtract = (a: number, b: number) => a - b;
  const groups = [
    numbers.sorted(subtract, direction),
    dates.sorted(subtract, direction),
    texts.sorted(compare, direction),
  ];
  if (direction < 0) groups.reverse();
  return ([] as number[]).concat(...groups, blanks);
}
