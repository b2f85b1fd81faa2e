import type { TimestampFormat } from "../format.js";
import type { FormatKind } from "../formats.js";
import { intl, type Region } from "../intl.js";
import type { Moment } from "../iso-date.js";
import { parseDay, parseMoment } from "../parse.js";

export function momentWriter(region: Region, withTime: boolean): (moment: Moment) => string {
  const kinds: Intl.DateTimeFormat[] = [];
  return ({ time, hasTime, hasZone }) => {
    // A day or a clock time without a zone is the same everywhere, so it must not be shifted.
    const kind = (kinds[Number(hasTime) + Number(hasZone)] ??= intl(Intl.DateTimeFormat, region, {
      dateStyle: "medium",
      ...(withTime && hasTime && { timeStyle: "short" }),
      ...(!hasZone && { timeZone: "UTC" }),
    }));
    return kind.format(time);
  };
}

export function unitOf(format: string | TimestampFormat): TimestampFormat["timestamp"] | undefined {
  return typeof format === "object" ? format.timestamp : undefined;
}

export const date: FormatKind<"date" | "datetime" | TimestampFormat> = {
  formatter(format, region) {
    const withTime = (typeof format === "object" ? format.as : format) !== "date";
    const write = momentWriter(region, withTime);
    return (value) => {
      const moment = (withTime ? parseMoment : parseDay)(value, unitOf(format));
      return moment ? write(moment) : String(value);
    };
  },
};
