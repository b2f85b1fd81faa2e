import { isDecimal } from "../values/decimal.js";
import { parseIsoDate } from "../values/iso-date.js";
import { plainText } from "../values/plain-text.js";
import { readAmounts } from "./sort-amounts.js";

/** A double holds any decimal of this many digits. */
const SAFE_DIGITS = 15;

/** "1.234" is over a thousand in a column that also has "1.234,50". */
const MAYBE_GROUPED = /^-?[1-9]\d{0,2}\.\d{3}$/;

/**
 * Puts each run of digits behind its length, so that "A-9" sorts before "A-10". The collator's own
 * `numeric` option does the same, but leaves the engine's fast path and takes several times longer.
 */
function naturalKey(text: string): string {
  // Two passes with no groups are faster than one that captures.
  return text
    .replace(/(?<!\d)0+(?=\d)/g, "")
    .replace(/\d+/g, (digits) => 100 + digits.length + digits);
}

/** Databases keep microseconds, which decide the order of a log. */
function belowMillisecond(timestamp: string): number {
  return Number(`0.${/[.,]\d{3}(\d+)/.exec(timestamp)?.[1] ?? 0}`);
}

/** A decimal as whole digits and a power of ten. */
type Exact = [digits: bigint, power: number];

function toExact(decimal: string): Exact {
  const [, whole = "", fraction = "", power = 0] = /([^.e]*)\.?(\d*)(?:e(.+))?/i.exec(decimal)!;
  return [BigInt(whole + fraction), +power - fraction.length];
}

/** Compares two decimals digit by digit, for those that round to the same double. */
function compareExactly([x, xPower]: Exact, [y, yPower]: Exact): number {
  if (xPower > yPower) x *= 10n ** BigInt(xPower - yPower);
  if (yPower > xPower) y *= 10n ** BigInt(yPower - xPower);
  return x < y ? -1 : Number(x > y);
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
  /** The decimals that a double has no room for, by row. */
  const longTexts = new Map<number, string>();
  const numbers: number[] = [];
  const dates: number[] = [];
  const blanks: number[] = [];
  const others: number[] = [];
  const otherTexts: string[] = [];

  const addDecimal = (text: string, row: number) => {
    amounts[row] = +text;
    if (text.length > SAFE_DIGITS) longTexts.set(row, text);
    numbers.push(row);
  };
  const addText = (text: string, row: number) => {
    if (isDecimal(text) && !MAYBE_GROUPED.test(text)) return addDecimal(text, row);
    const moment = parseIsoDate(text);
    if (moment) amounts[row] = moment.time + belowMillisecond(text);
    else otherTexts.push(text);
    (moment ? dates : others).push(row);
  };
  values.forEach((value, row) => {
    if (typeof value === "number") {
      amounts[row] = value;
      (Number.isNaN(value) ? blanks : numbers).push(row);
    } else {
      const text = plainText(value).trim();
      if (text) addText(text, row);
      else blanks.push(row);
    }
  });

  const words = values.map(() => "");
  const texts: number[] = [];
  const decimals = readAmounts(otherTexts);
  others.forEach((row, index) => {
    const text = otherTexts[index]!;
    const decimal = decimals[index] ?? (MAYBE_GROUPED.test(text) && text);
    if (decimal) return addDecimal(decimal, row);
    words[row] = naturalKey(text);
    texts.push(row);
  });

  const exact = longTexts.size ? values.map((): Exact | undefined => undefined) : [];
  const exactOf = (row: number) =>
    (exact[row] ??= toExact(
      longTexts.get(row) ?? String(amounts[row]).replace("Infinity", "1e9999"),
    ));
  const byAmount = (a: number, b: number) => direction * (amounts[a]! - amounts[b]!);
  const byDigits = (a: number, b: number) =>
    byAmount(a, b) || direction * compareExactly(exactOf(a), exactOf(b));
  const byWords = (a: number, b: number) => direction * compare(words[a]!, words[b]!);
  // Written amounts came last, and equal numbers must keep the order of their rows.
  if (decimals.length) numbers.sort((a, b) => a - b);
  const groups = [
    numbers.sort(longTexts.size ? byDigits : byAmount),
    dates.sort(byAmount),
    texts.sort(byWords),
  ];
  return ([] as number[]).concat(...(direction > 0 ? groups : groups.reverse()), blanks);
}
