import { read } from "../../base/fields.js";
import { mismatch } from "../../base/mismatch.js";
import { isDecimal } from "../decimal.js";
import type { NumberFormat } from "../format.js";
import type { FormatKind, Formatter } from "../formats.js";
import { intl, type Region } from "../intl.js";

type Options = Intl.NumberFormatOptions;

/** `Intl` ignores an option that it does not know, which would hide a typing mistake. */
const OPTION =
  /^(style|currency(Sign)?|unit|notation|useGrouping|\w+(Digits|Display|System|Matcher)|rounding\w+)$/;

const WHOLE = /^\s*[+-]?1(\.0*)?\s*$/;
const MOST_PERCENT_DIGITS = 6;

/**
 * Right-to-left locales put a left-to-right mark before a sign, to keep it on its number. In a `<bdi>`
 * that would turn the whole text round, and put "million" ahead of the number.
 */
const keepDirection = (text: string) => text.replace(/^(\u200e.)\u200f?/, "\u200f$1");

/** Rounds as `Intl` does, but never to zero, and never to 100%. */
export function numberFormatter(region: Region, options: Options): Formatter {
  const write = (value: number | `${number}`, more?: Options) =>
    intl(Intl.NumberFormat, region, { ...options, ...more }).format(value);
  const usual = intl(Intl.NumberFormat, region, options);
  const zeros = [usual.format(0), usual.format(-0), usual.format(1e-99), usual.format(-1e-99)];
  const wholes = options.style === "percent" ? [usual.format(1), usual.format(-1)] : [];

  /** The fewest decimals that tell a share from the whole. */
  const nearWhole = (value: number | `${number}`): string => {
    const digits = Math.ceil(-Math.log10(Math.abs(Math.abs(+value) - 1) * 100) - 1e-6);
    return write(value, {
      maximumFractionDigits: Math.max(0, Math.min(digits, MOST_PERCENT_DIGITS)),
      minimumFractionDigits: 0,
      roundingPriority: "morePrecision",
      maximumSignificantDigits: 1,
      minimumSignificantDigits: 1,
      roundingMode: "trunc",
    });
  };

  const round = (value: number | `${number}`): string => {
    if (+value === 0) return zeros[0]!;
    const text = usual.format(value);
    if (zeros.includes(text))
      return write(value, { minimumSignificantDigits: 1, maximumSignificantDigits: 2 });
    return wholes.includes(text) && !WHOLE.test(String(value)) ? nearWhole(value) : text;
  };

  return (value) =>
    typeof value === "string" && !(isDecimal(value) && Number.isFinite(+value))
      ? value
      : keepDirection(round(value));
}

/** Makes a formatter for the format's currency, or one for each currency that the rows name. */
export function byCurrency(
  { currency, minor: _, ...options }: NumberFormat,
  make: (options: Options) => Formatter,
): Formatter {
  const unknown = Object.keys(options).find((key) => !OPTION.test(key));
  if (unknown) throw new Error(`Unknown format option "${unknown}". Use Intl.NumberFormat's.`);
  if (typeof currency !== "object") {
    const style = currency ? "currency" : options.unit ? "unit" : "decimal";
    return make({ style, currency: currency?.toUpperCase(), ...options });
  }
  const made = new Map<string, Formatter>();
  return (value, row) => {
    const named = read(row, currency.field);
    // A bare amount would be read as the wrong sum, above all in minor units.
    if (named === undefined)
      throw mismatch(`the currency "${currency.field}" beside the amount`, row);
    const code = typeof named === "string" ? named.trim().toUpperCase() : "";
    if (!/^[A-Z]{3}$/.test(code)) return `${value} ${code || "¤"}`;
    if (!made.has(code)) made.set(code, make({ ...options, style: "currency", currency: code }));
    return made.get(code)!(value);
  };
}

export const number: FormatKind<"number" | "percent" | NumberFormat> = {
  formatter(format, region) {
    const given = format === "percent" ? { style: format } : format === "number" ? {} : format;
    return byCurrency(given, (options) => {
      const statesDigits = Object.keys(options).some((key) => key.endsWith("Digits"));
      const isPlainPercent = options.style === "percent" && !statesDigits;
      return numberFormatter(
        region,
        isPlainPercent ? { maximumFractionDigits: 2, ...options } : options,
      );
    });
  },
};
