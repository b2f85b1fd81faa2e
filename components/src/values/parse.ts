import { toNumber } from "./decimal.js";
import { parseIsoDate, type Moment } from "./iso-date.js";

/** Numbers that are more likely something else: 20270301, or the last day of 9999 in seconds. */
const LOOKALIKE = /^((19|20)\d\d(0[1-9]|1[0-2])[0-3]\d|253402[23]\d{5})$/;

/**
 * A Unix time in milliseconds, with its unit told from its size. The gaps between the ranges hold
 * what could be read in two ways, or is a year, a Julian day or digits such as 20270301103000.
 */
function guessTime(count: number): number {
  const size = Math.abs(count);
  if (LOOKALIKE.test(String(count))) return NaN;
  if (size >= 1e7 && size < 2 ** 32) return count * 1000;
  if (size >= 1e10 && size < 1e13) return count;
  if (size >= 1e15 && size < 1e16) return count / 1000;
  return size >= 1e18 && size < 1e19 ? count / 1e6 : NaN;
}

/** Reads a date, or a Unix time as a number or as text. Gives nothing where it would be a guess. */
export function parseMoment(value: unknown, unit?: "seconds" | "milliseconds"): Moment | undefined {
  if (value instanceof Date) return parseMoment(+value, "milliseconds");
  const count = toNumber(value);
  if (count === undefined) return typeof value === "string" ? parseIsoDate(value) : undefined;
  const time = +new Date(unit ? count * (unit === "seconds" ? 1000 : 1) : guessTime(count));
  return Number.isNaN(time) ? undefined : { time, hasTime: true, hasZone: true };
}

/**
 * Reads a value of which only the day is wanted. Database drivers give a DATE column as midnight in
 * UTC, which west of Greenwich would be the day before, so that one instant is a calendar day.
 */
export function parseDay(value: unknown, unit?: "seconds" | "milliseconds"): Moment | undefined {
  const moment = parseMoment(value, unit);
  const namesAnotherHour = typeof value === "string" && /\d[T ](?!00:)\d\d:/i.test(value);
  const isDay = moment && moment.time % 86_400_000 === 0 && !namesAnotherHour;
  return isDay ? { time: moment.time, hasTime: false, hasZone: false } : moment;
}
