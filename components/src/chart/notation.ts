import { own, read, toLabel } from "../base/fields.js";
import { fillHoles } from "../base/strings.js";
import { isNumeric, type Format, type NumberFormat } from "../values/format.js";
import { formatterFor, type Formatter } from "../values/formats.js";
import { intl, type Region } from "../values/intl.js";
import type { Dataset, Series } from "./dataset.js";
import type { ChartFields } from "./fields.js";
import { isMonth, nameOf } from "./positions.js";
import type { ChartStrings } from "./strings.js";
import { DAY, MINUTE } from "./time-ticks.js";

const isShare = (format: Format | undefined) => format === "percent" || format === "progress";

/** Enough digits that two ticks never read alike. They are round, so few are used. */
const ALL_DIGITS = 15;

const compact = (digits: number): NumberFormat => ({
  notation: "compact",
  minimumSignificantDigits: 1,
  maximumSignificantDigits: digits,
  roundingIncrement: 1,
});

function numberOptions(format: Format | undefined): NumberFormat {
  if (isShare(format)) return { style: "percent" };
  return typeof format === "object" && isNumeric(format) ? (format as NumberFormat) : {};
}

/** How a chart's names and numbers are written. Each formatter is made when first needed. */
export class Notation {
  readonly data: Dataset;
  readonly fields: ChartFields;
  readonly region: Region;
  readonly text: ChartStrings;
  readonly #formatters = new Map<string, Formatter>();
  /** Any row, for a format that reads its currency from one. */
  readonly #sample: unknown;

  constructor(data: Dataset, fields: ChartFields, region: Region, text: ChartStrings) {
    this.data = data;
    this.fields = fields;
    this.region = region;
    this.text = text;
    const formats = data.y.map((field) => numberOptions(this.#formatOf(field)));
    const codes = new Set<string>();
    for (const { currency } of formats) {
      if (typeof currency === "string") codes.add(currency.toUpperCase());
      if (typeof currency !== "object") continue;
      const rows = data.series
        .flatMap((series) => series.rows)
        .filter((row) => read(row, currency.field));
      for (const row of rows) codes.add(nameOf(read(row, currency.field)).trim().toUpperCase());
      this.#sample = rows[0];
    }
    if (codes.size > 1)
      throw new Error(
        `One chart cannot compare ${[...codes].join(" and ")}. Convert them to one currency.`,
      );
    // Cents would stand a hundred times too high beside whole amounts.
    if (new Set(formats.map(({ minor }) => !minor)).size > 1)
      throw new Error('Series share one axis, so give "minor" to all of them or to none.');
  }

  #formatOf(field: string | undefined): Format | undefined {
    return own(this.fields.formats, field!);
  }

  #write(value: string | number, format: Format): string {
    const key = JSON.stringify(format);
    if (!this.#formatters.has(key)) this.#formatters.set(key, formatterFor(format, this.region));
    return this.#formatters.get(key)!(value, this.#sample);
  }

  #named(value: unknown, field: string | undefined): string {
    const format = this.#formatOf(field);
    return format ? this.#write(nameOf(value), format) : nameOf(value);
  }

  label(field: string): string {
    return own(this.fields.labels, field) ?? toLabel(field);
  }

  other(count: number): string {
    return fillHoles(this.text.other, () => count);
  }

  name({ field, group, others }: Series): string {
    if (others) return this.other(others);
    if (!group) return this.label(field);
    const name = this.#named(group, this.fields.series);
    return this.data.y.length > 1 ? `${name} · ${this.label(field)}` : name;
  }

  /** A slot's x, in full. */
  title(slot: number): string {
    const { x, scale, keys, positions, gap } = this.data;
    const [key, position] = [keys[slot], positions[slot]!];
    if (scale === "category") return this.#named(key, x);
    if (scale === "number") return this.xNumber(position, this.#formatOf(x) ?? "number");
    const isDay =
      this.#formatOf(x) === "date"
        ? gap > DAY / 2
        : scale === "clock" && position % DAY === 0 && gap >= DAY;
    const options: Intl.DateTimeFormatOptions = isMonth(key)
      ? { month: "long", year: "numeric", calendar: "gregory" }
      : { dateStyle: "medium", timeStyle: isDay ? undefined : gap < MINUTE ? "medium" : "short" };
    const timeZone = scale === "clock" ? "UTC" : this.region.timeZone;
    return intl(Intl.DateTimeFormat, { ...this.region, timeZone }, options).format(position);
  }

  /** A number on the x axis. Years have no separator, and are not "2K". */
  xNumber(
    value: number,
    format: Format = { ...numberOptions(this.#formatOf(this.data.x)), ...compact(ALL_DIGITS) },
  ): string {
    const { x, positions, gap } = this.data;
    const areYears =
      !this.#formatOf(x) && gap >= 1 && positions[0]! >= 1500 && positions.at(-1)! < 2500;
    return this.#write(value, areYears ? { useGrouping: false } : format);
  }

  /** A value in full. The tooltip and the table are where a reader looks for what "1.2M" hides. */
  amount(value: number, field: string): string {
    const options = numberOptions(this.#formatOf(field));
    if (Number.isNaN(value)) return "—";
    return this.#write(
      value,
      options.notation === "compact" ? { ...options, notation: undefined } : options,
    );
  }

  share(fraction: number): string {
    return this.#write(fraction, { style: "percent", maximumFractionDigits: 0 });
  }

  /** A value on the y axis, or a total. It has a unit only if all of `series` have the same one. */
  tick(value: number, series: readonly Series[], digits = ALL_DIGITS): string {
    const formats = series.map(({ field }) => numberOptions(this.#formatOf(field)));
    const units = new Set(
      formats.map(({ style, currency, unit, minor }) =>
        JSON.stringify([style, currency, unit, minor]),
      ),
    );
    return this.#write(value, { ...(units.size === 1 && formats[0]), ...compact(digits) });
  }
}
