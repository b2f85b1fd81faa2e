import { isRecord, read } from "./fields.js";

const MOST_KEYS = 30;

function describe(value: unknown): string {
  if (value == null) return "nothing";
  if (Array.isArray(value)) return `an array that starts with ${describe(value[0])}`;
  if (!isRecord(value)) return `a ${typeof value}`;
  const keys = Object.keys(value);
  if (keys.length > MOST_KEYS) keys.splice(MOST_KEYS, Infinity, "…");
  return `an object with the keys: ${keys.join(", ") || "none"}`;
}

/** Tells the View's author what an element needed and what it was given. */
export function mismatch(expected: string, value: unknown): Error {
  return new Error(`Expected ${expected}, but got ${describe(value)}.`);
}

/** Throws when fields are named and no item has any of them, which would show only blanks. */
export function expectFields(items: readonly unknown[], fields: readonly string[]): void {
  const hasField = (item: unknown) => fields.some((field) => read(item, field) !== undefined);
  if (fields.length && !items.some(hasField)) {
    throw mismatch(`the fields ${fields.join(", ")}`, items[0]);
  }
}
