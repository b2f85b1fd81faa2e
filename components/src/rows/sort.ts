import { isDecimal, parseIsoDate } from "../values/parse.js";
import { plainText } from "../values/plain-text.js";

/**
 * Puts each run of digits behind its length, so that "A-9" sorts before "A-10". The collator's own
 * `numeric` option does the same, but leaves the engine's fast path and takes several times longer.
 */
function naturalKey(text: string): string {
  return text.replace(/0*(\d+)/g, (_, digits: string) => 100 + digits.length + digits);
}

/**
 * The indexes of `values` in order: numbers, then dates, then text, with blanks last in both
 * directions. Equal values keep their order.
 */
export function sortOrder(
  values: readonly unknown[],
  direction: 1 | -1,
  compare: (a: string, b: string) => number,
): number[] {
  const amounts = new Float64Array(values.length);
  const words = values.map(() => "");
  const numbers: number[] = [];
  const dates: number[] = [];
  const texts: number[] = [];
  const blanks: number[] = [];

  /** Works out a row's key, and gives the group that it can be compared within. */
  const groupOf = (value: unknown, row: number): number[] => {
    if (typeof value === "number") {
      amounts[row] = value;
      return Number.isNaN(value) ? blanks : numbers;
    }
    const text = plainText(value);
    if (!text) return blanks;
    // A larger number is an id, which a double would round.
    if (isDecimal(text) && Math.abs(+text) < 2 ** 53) return groupOf(+text, row);
    const moment = parseIsoDate(text);
    if (moment) amounts[row] = moment.time;
    else words[row] = naturalKey(text);
    return moment ? dates : texts;
  };
  values.forEach((value, row) => groupOf(value, row).push(row));

  const byAmount = (a: number, b: number) => direction * (amounts[a]! - amounts[b]!);
  const byWords = (a: number, b: number) => direction * compare(words[a]!, words[b]!);
  const groups = [numbers.sort(byAmount), dates.sort(byAmount), texts.sort(byWords)];
  return ([] as number[]).concat(...(direction > 0 ? groups : groups.reverse()), blanks);
}
