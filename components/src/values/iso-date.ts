export interface Moment {
  /** Whole milliseconds since the epoch. Text that names no zone is read as UTC. */
  time: number;
  hasTime: boolean;
  /** With a zone it is an instant, shown on the host's clock. Without, it is shown as written. */
  hasZone: boolean;
}

const DAY = /(\d{4}-\d\d-\d\d)/;
const CLOCK = /(\d\d:\d\d)(?:(:\d\d)(?:[.,](\d{1,3})\d*)?)?/;
/** PostgreSQL leaves out minutes that are zero, and gives old local times an offset with seconds. */
const ZONE = /(Z|UTC|GMT|([+-])([01]\d)(?::?([0-5]\d)(?::([0-5]\d))?)?)/;
/** Go and Java name the zone after its offset. */
const ZONE_NAME = /(?: [A-Z]{3,5}|\[[\w/+-]+\])/;
const ISO_DATE = new RegExp(
  `^\\s*${DAY.source}(?:[T ]${CLOCK.source}(?: ?${ZONE.source}${ZONE_NAME.source}?)?)?\\s*$`,
  "i",
);

/** Reads ISO 8601, and the forms of it that PostgreSQL, MySQL and SQLite write. */
export function parseIsoDate(text: string): Moment | undefined {
  const match = ISO_DATE.exec(text);
  if (!match) return undefined;
  const [, day = "", clock, seconds = ":00", fraction = "", zone, sign, h = 0, m = 0, s = 0] =
    match;
  const written = Date.parse(`${day}T${clock ?? "00:00"}${seconds}.${fraction.padEnd(3, "0")}Z`);
  // `Date` would roll 30 February over into March. Year 0 is MySQL's "no date".
  const exists = day > "0001" && (day.slice(8) < "29" || new Date(day).getUTCDate() > 28);
  if (!exists || Number.isNaN(written)) return undefined;
  const offset = (+h * 3600 + +m * 60 + +s) * (sign === "-" ? -1000 : 1000);
  return { time: written - offset, hasTime: !!clock, hasZone: !!zone };
}
