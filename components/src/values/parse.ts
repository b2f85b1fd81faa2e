const DECIMAL = /^-?\d+(\.\d+)?$/;
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d[\d:.]*)(Z|[+-]\d\d:?\d\d)?)?$/;

/** Databases send exact numbers as strings. */
export function isDecimal(text: string): text is `${number}` {
  return DECIMAL.test(text);
}

export interface Moment {
  /** Milliseconds since the epoch. Text that names no zone is read as UTC. */
  time: number;
  hasTime: boolean;
  hasZone: boolean;
}

export function parseIsoDate(text: string): Moment | undefined {
  const [, day, clock, zone] = ISO_DATE.exec(text) ?? [];
  if (!day) return undefined;
  const time = Date.parse(`${day}T${clock ?? "00:00"}${zone ?? "Z"}`);
  // `Date` would roll 30 February over into March.
  const exists = day.slice(8) < "29" || new Date(day).getUTCDate() > 28;
  return exists && !Number.isNaN(time) ? { time, hasTime: !!clock, hasZone: !!zone } : undefined;
}
