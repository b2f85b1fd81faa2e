import type { Format } from "../values/format.js";

/** A field is a key or a dot path. Inside an array, a path leaves the index out: `lines.price`. */
export interface ValueFields {
  labels?: Record<string, string>;
  formats?: Record<string, Format>;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isBlank(value: unknown): boolean {
  return value == null || value === "" || Number.isNaN(value);
}

/** Reads own keys only, so that `constructor` or `__proto__` in data is a key like any other. */
export function own<T>(source: Record<string, T> | undefined, key: string): T | undefined {
  return source && Object.hasOwn(source, key) ? source[key] : undefined;
}

/** The value at a key or a dot path. A literal key with a dot wins. */
export function read(source: unknown, field: string | undefined): unknown {
  if (typeof source !== "object" || field === undefined) return undefined;
  const record = source as Record<string, unknown>;
  const value = own(record, field);
  if (value !== undefined) return value;
  const dot = field.indexOf(".");
  return dot < 0 ? undefined : read(own(record, field.slice(0, dot)), field.slice(dot + 1));
}

/** A row that is only a string stands for any field. */
export function fieldOf(row: unknown, field: string): unknown {
  return isRecord(row) ? read(row, field) : row;
}

// Not `\p{Lu}` and `\p{Ll}`, whose tables take a new process milliseconds to load.
const isUpper = (letter = ""): boolean => letter !== letter.toLowerCase();
const isLower = (letter = ""): boolean => letter !== letter.toUpperCase();

/** A capital starts a word after a small letter or a digit, and at the end of an acronym. */
function startsWord(key: string, at: number): boolean {
  const before = key.charAt(at - 1);
  const endsAcronym = isUpper(before) && isLower(key[at + 1]) && isLower(key[at + 2]);
  return isUpper(key[at]) && (isLower(before) || /\d/.test(before) || endsAcronym);
}

/** `createdAt` and `created_at` become "Created at". Acronyms keep their capitals. */
export function toLabel(key: string): string {
  const words = key
    .replace(/[^a-z]/g, (letter, at: number) => (startsWord(key, at) ? ` ${letter}` : letter))
    .replace(/[\s._-]+/g, " ")
    .trim()
    .replace(/ \S\S/g, (start) => (isLower(start[2]) ? start.toLowerCase() : start))
    .replace(/\b(id|url)\b|^./gu, (start) => start.toUpperCase());
  return words || JSON.stringify(key);
}
