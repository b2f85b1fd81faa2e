import { html, type ReactiveElement } from "lit";
import type { TimestampFormat } from "../format.js";
import type { FormatKind } from "../formats.js";
import { intl, regionOf, type Region } from "../intl.js";
import type { Moment } from "../iso-date.js";
import { parseMoment } from "../parse.js";
import { momentWriter, unitOf } from "./date.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** The day on which an instant falls in the host's zone, counted from the epoch. */
function dayAt(time: number, { timeZone }: Region): number {
  const day = intl(Intl.DateTimeFormat, { locale: "en-US", timeZone }, {}).format(time);
  return Date.parse(`${day} UTC`) / DAY;
}

/** How far away a moment is. Nothing for one that is better told by its date. */
function distance(
  { time, hasTime, hasZone }: Moment,
  region: Region,
): [number, Intl.RelativeTimeFormatUnit] | undefined {
  // A clock time with no zone may be UTC or local, which are hours apart.
  if (hasTime && !hasZone) return undefined;
  const now = Date.now();
  const gap = time - now;
  if (hasTime && Math.abs(gap) < MINUTE) return [0, "second"];
  if (hasTime && Math.abs(gap) < HOUR) return [Math.trunc(gap / MINUTE), "minute"];
  if (hasTime && Math.abs(gap) < DAY) return [Math.trunc(gap / HOUR), "hour"];
  // "Yesterday" is a day of the calendar, not 24 hours.
  if (Math.abs(gap) > 32 * DAY) return undefined;
  const days = (hasTime ? dayAt(time, region) : time / DAY) - dayAt(now, region);
  return Math.abs(days) <= 30 ? [days, "day"] : undefined;
}

const waiting = new WeakSet<Element>();

/** A View stays in its chat for days, and "5 minutes ago" must stay true. */
function redrawSoon(element: Element & Partial<ReactiveElement>): void {
  if (waiting.has(element)) return;
  waiting.add(element);
  const redraw = () => {
    waiting.delete(element);
    if (element.isConnected) element.requestUpdate?.();
    else element.addController?.(onReturn);
  };
  const onReturn = {
    hostConnected() {
      element.removeController?.(onReturn);
      redraw();
    },
  };
  setTimeout(redraw, MINUTE);
}

export const relative: FormatKind<"relative" | TimestampFormat> = {
  formatter(format, region) {
    const words = intl(Intl.RelativeTimeFormat, region, { numeric: "auto" });
    const writeDay = momentWriter(region, false);
    return (value) => {
      const moment = parseMoment(value, unitOf(format));
      if (!moment) return String(value);
      const away = distance(moment, region);
      return away ? words.format(...away) : writeDay(moment);
    };
  },

  render({ value, text, format, element }) {
    const moment = parseMoment(value, unitOf(format));
    if (!moment) return undefined;
    redrawSoon(element);
    return html`<bdi title=${momentWriter(regionOf(element), true)(moment)}>${text}</bdi>`;
  },
};
