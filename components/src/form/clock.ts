import { parseIsoDate } from "../values/parse.js";
import { intl, regionOf } from "../values/intl.js";

/** How far the host's clock is ahead of UTC at an instant, in milliseconds. */
function offsetAt(time: number): number {
  const region = { ...regionOf(document.documentElement), locale: "en" };
  const options: Intl.DateTimeFormatOptions = { timeZoneName: "longOffset" };
  const zone = intl(Intl.DateTimeFormat, region, options).format(time);
  const [offset = "Z"] = /[+-]\d\d:\d\d/.exec(zone) ?? [];
  return -Date.parse(`1970-01-01T00:00${offset}`);
}

/** An instant as a `datetime-local` input wants it: on the host's clock, with no zone. */
export function toClockTime(text: string): string {
  const moment = parseIsoDate(text);
  if (!moment) return "";
  const { time, hasZone } = moment;
  return new Date(hasZone ? time + offsetAt(time) : time).toJSON().slice(0, 16);
}

/** The instant, in UTC, at which the host's clock shows a `datetime-local` value. */
export function toInstant(clockTime: string): string | undefined {
  const shown = parseIsoDate(clockTime)?.time;
  if (shown === undefined) return undefined;
  // The first guess may fall on the other side of a change to summer time.
  return new Date(shown - offsetAt(shown - offsetAt(shown))).toJSON();
}
