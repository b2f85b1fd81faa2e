import type { Format } from "../base/fields.js";
import { checkFormat } from "./check-format.js";
import { intl, type Region } from "./intl.js";
import { isDecimal, parseIsoDate, type Moment } from "./parse.js";

/** Writes a value as text. A value that does not suit the format is given back as it is. */
export type Formatter = (value: string | number) => string;

/** As milliseconds, a smaller timestamp would fall before March 1973, so it is read as seconds. */
const LARGEST_SECONDS = 1e11;
const LARGEST_TIME = 8.64e15;

function numberFormatter(region: Region, options: Intl.NumberFormatOptions): Formatter {
  const usual = intl(Intl.NumberFormat, region, options);
  const zeros = [usual.format(0), usual.format(-0)];
  return (value) => {
    if (typeof value === "string" && !isDecimal(value)) return value;
    if (Number(value) === 0) return zeros[0]!;
    const text = usual.format(value);
    if (!zeros.includes(text)) return text;
    const precise = { ...options, maximumSignificantDigits: 2 };
    return intl(Intl.NumberFormat, region, precise).format(value);
  };
}

function toMoment(value: string | number): Moment | undefined {
  if (typeof value === "string") return parseIsoDate(value);
  const time = Math.abs(value) < LARGEST_SECONDS ? value * 1000 : value;
  return Math.abs(time) <= LARGEST_TIME ? { time, hasTime: true, hasZone: true } : undefined;
}

function dateFormatter(region: Region, withTime: boolean): Formatter {
  const kinds: Intl.DateTimeFormat[] = [];
  return (value) => {
    const moment = toMoment(value);
    if (!moment) return String(value);
    const { time, hasTime, hasZone } = moment;
    // A day or a clock time without a zone is the same everywhere, so it must not be shifted.
    const kind = (kinds[Number(hasTime) + Number(hasZone)] ??= intl(Intl.DateTimeFormat, region, {
      dateStyle: "medium",
      ...(withTime && hasTime && { timeStyle: "short" }),
      ...(!hasZone && { timeZone: "UTC" }),
    }));
    return kind.format(time);
  };
}

export function formatterFor(format: Format | undefined, region: Region): Formatter {
  if (format) checkFormat(format);
  if (format === "date" || format === "datetime")
    return dateFormatter(region, format === "datetime");
  if (format === "number") return numberFormatter(region, {});
  if (format === "percent")
    return numberFormatter(region, { style: "percent", maximumFractionDigits: 2 });
  return typeof format === "object"
    ? numberFormatter(region, { style: "currency", currency: format.currency })
    : String;
}
