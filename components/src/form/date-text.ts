import { intl, type Region } from "../values/intl.js";
import { parseIsoDate } from "../values/iso-date.js";
import { toLocalDigits, toPlainDigits } from "./numerals.js";

const DATE = /^(\d{1,4})[ ./-]+(\d\d?)[ ./-]+(\d{1,4})\.?(?:[ ,t]+(.+))?$/;
const TIME = /^(\d\d?)(?:[:.h ]?(\d\d)(?:[:.](\d\d))?)? ?(?:([ap])\.? ?m?\.?)?$/;

/** The order in which the region writes year, month and day, and what it puts between them. */
function layoutOf(region: Region): [order: string[], separator: string] {
  const options = {
    calendar: "gregory",
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  } as const;
  const parts = intl(Intl.DateTimeFormat, region, options).formatToParts(0);
  const order = parts.map(({ type }) => type).filter((type) => /year|month|day/.test(type));
  return [order, /\p{Cf}?[./-]/u.exec(parts[1]!.value)?.[0] ?? "/"];
}

/** Puts `2027-03-01`, or `YYYY-MM-DD`, in the region's order. */
export function arrange(isoDate: string, region: Region): string {
  const [year, month, day] = isoDate.split("-");
  const figures: Record<string, string | undefined> = { year, month, day };
  const [order, separator] = layoutOf(region);
  return order.map((type) => figures[type]).join(separator);
}

/** A clock time, as the region writes dates in figures. */
export function writeDate(clock: number, withTime: boolean, region: Region): string {
  const [date = "", time = ""] = new Date(clock).toJSON().split(/[T.]/);
  const text = arrange(date, region);
  return toLocalDigits(withTime ? `${text} ${time.replace(/:00$/, "")}` : text, region);
}

function readTime(text: string): string | undefined {
  const [, hour, minute, second = "00", half] = TIME.exec(text) ?? [];
  if (!hour || !(minute ?? half) || +hour > (half ? 12 : 23)) return undefined;
  const hours = half ? (+hour % 12) + (half === "p" ? 12 : 0) : +hour;
  return `${`${hours}`.padStart(2, "0")}:${minute ?? "00"}:${second}`;
}

/** The clock time of a date typed in the region's order, or year first. The year has four digits. */
export function readDate(typed: string, withTime: boolean, region: Region): number | undefined {
  const [local] = layoutOf(region);
  const unspaced = local[0] === "year" ? /^(\d{4})(\d\d)(\d\d)\b/ : /^(\d\d)(\d\d)((19|20)\d\d)\b/;
  const text = toPlainDigits(typed, region).toLowerCase().replace(unspaced, "$1 $2 $3");
  const [, ...figures] = DATE.exec(text) ?? [];
  const order = figures[0]?.length === 4 ? ["year", "month", "day"] : local;
  const figure = (type: string) => figures[order.indexOf(type)]?.padStart(2, "0");
  const time = withTime ? readTime(figures[3] ?? "") : !figures[3] && "00:00";
  if (!time) return undefined;
  return parseIsoDate(`${figure("year")}-${figure("month")}-${figure("day")}T${time}`)?.time;
}
