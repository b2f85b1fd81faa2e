import { isRecord, read } from "./fields.js";

function describe(value: unknown): string {
  if (Array.isArray(value)) return value.length ? `an array of ${typeof value[0]}s` : "an array";
  if (isRecord(value)) return `an object with the keys: ${Object.keys(value).join(", ") || "none"}`;
  return `a ${typeof value}`;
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
