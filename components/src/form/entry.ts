import { isRecord, own } from "../base/fields.js";
import type { Field } from "./field.js";

/** A list starts with no more blank items than this, whatever its `minItems`. */
const MOST_BLANK_ITEMS = 20;

/** A field and what is in it now. The form's state is a tree of these, and not the DOM. */
export interface Entry {
  field: Field;
  /** The value it was given to start with. */
  start: unknown;
  /** The text in a box, a checkbox's state, the chosen value, or an array of those chosen. */
  value: unknown;
  children: Entry[];
  edited: boolean;
  /** The browser could not read what was typed, and reports it as empty. */
  unreadable?: boolean;
  error?: string;
}

export function isEdited(entry: Entry): boolean {
  return entry.edited || entry.children.some(isEdited);
}

export function allEntries(entry: Entry): Entry[] {
  return [entry, ...entry.children.flatMap(allEntries)];
}

/** An instant as a `datetime-local` input wants it: on the user's clock, with no zone. */
function toLocalTime(text: string): string {
  const date = new Date(text);
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toJSON()?.slice(0, 16) ?? "";
}

function toControlValue({ kind, options = [], required }: Field, start: unknown): unknown {
  const offered = (value: unknown) => options.some((option) => option.value === value);
  switch (kind) {
    case "checkbox":
      return start === true;
    case "select":
      if (offered(start)) return start;
      return required && options.length === 1 ? options[0]!.value : undefined;
    case "choices":
      return [start].flat().filter(offered);
    case "group":
    case "list":
      return undefined;
  }
  if (start == null) return "";
  if (kind === "json" || typeof start !== "string") return JSON.stringify(start, null, 2);
  if (kind === "datetime-local") return toLocalTime(start);
  return kind === "date" ? start.slice(0, 10) : start;
}

function childrenOf(field: Field, start: unknown, old: Entry | undefined): Entry[] {
  if (field.children) {
    const before = new Map(old?.children.map((child) => [child.field.name, child]));
    const values = isRecord(start) ? start : {};
    return field.children.map((child) =>
      createEntry(child, own(values, child.name), before.get(child.name)),
    );
  }
  if (!field.item) return [];
  if (old && isEdited(old)) return old.children;
  const blanks = field.required ? Math.min(field.schema.minItems ?? 0, MOST_BLANK_ITEMS) : 0;
  const values: unknown[] = Array.isArray(start) ? start : Array.from({ length: blanks });
  return values.map((value, index) => createEntry(field.item!(), value, old?.children[index]));
}

/** Fills a field from `given`, except where the user has edited the entry that it replaces. */
export function createEntry(field: Field, given: unknown, replaced?: Entry): Entry {
  const old = replaced?.field.kind === field.kind ? replaced : undefined;
  const start = given === undefined ? field.schema.default : given;
  const children = childrenOf(field, start, old);
  const value = old?.edited ? old.value : toControlValue(field, start);
  // The same object, so that its control stays in the page and keeps the focus.
  return Object.assign(old ?? { edited: false }, { field, start, value, children });
}

/** The entry at a path of names and indexes, or the nearest one above it. */
export function entryAt(entry: Entry, [key, ...rest]: readonly string[]): Entry {
  const child = entry.children.find(
    ({ field }, index) => key === (entry.field.item ? String(index) : field.name),
  );
  return child ? entryAt(child, rest) : entry;
}
