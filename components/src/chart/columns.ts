import { isRecord, read } from "../base/fields.js";
import { expectFields, mismatch } from "../base/mismatch.js";
import { allKeys } from "../values/all-keys.js";
import { toNumber } from "../values/decimal.js";
import type { ChartFields } from "./fields.js";

const IDENTIFIER = /(^|_)id$|[a-z]I[dD]$/;

/** The fields to draw: those named, which the rows must have, or else the likeliest. */
export function columnsOf(
  rows: readonly unknown[],
  fields: ChartFields,
): { x: string; y: string[] } {
  const [first] = rows;
  if (!isRecord(first)) throw mismatch("an array of objects", rows);
  const named = [fields.y ?? []].flat();
  for (const field of [fields.x, fields.series, ...named]) if (field) expectFields(rows, [field]);

  const hasNumbers = (key: string) => rows.some((row) => toNumber(read(row, key)) !== undefined);
  // A series may start after the first row. With both named, a long array is spared the search.
  const keys = fields.x && named.length ? [] : allKeys(rows);
  const free = keys.filter((key) => key !== fields.series && !named.includes(key));
  const x = fields.x ?? free.find((key) => !hasNumbers(key)) ?? free[0];
  const y = named.length
    ? named
    : free.filter((key) => key !== x && !IDENTIFIER.test(key) && hasNumbers(key));
  if (x === undefined || !y.length) throw mismatch('a field for "x" and numbers for "y"', first);
  return { x, y };
}
