import { own } from "../base/fields.js";
import { createControl, type Control } from "./control.js";
import type { Field } from "./field.js";

/** A list starts with no more blank items than this, whatever its `minItems`. */
const MOST_BLANK_ITEMS = 20;

/** A field in one form. It owns its control, so what was typed outlasts every redraw. */
export interface Entry {
  field: Field;
  /** The value it was given to start with. */
  start: unknown;
  /** A group and a list have children in its place. */
  control: Control | undefined;
  children: Entry[];
  /** Whether the user has changed it, or anything in it. */
  edited?: boolean;
  error?: string;
}

export function allEntries(entry: Entry): Entry[] {
  return [entry, ...entry.children.flatMap(allEntries)];
}

/** A list of fixed options is shown as a checkbox for each, and those are its children. */
export function choicesOf({ item }: Field): Field["options"] {
  return item?.().options;
}

function childrenOf(field: Field, start: unknown, old: Entry | undefined): Entry[] {
  const { children, item, required, schema } = field;
  if (children) {
    return children.map((child) => {
      const before = old?.children.find((each) => each.field.name === child.name);
      return createEntry(child, own(start as Record<string, unknown>, child.name), before);
    });
  }
  if (!item) return [];
  if (old?.edited) return old.children;
  const given: unknown[] | undefined = Array.isArray(start) ? start : undefined;
  const boxes = choicesOf(field)?.map(({ value, label }) =>
    createEntry(
      { name: label, kind: "checkbox", required, nullable: false, schema: { title: label } },
      given?.includes(value),
    ),
  );
  const length = required ? Math.min(schema.minItems ?? 0, MOST_BLANK_ITEMS) : 0;
  return boxes ?? (given ?? Array.from({ length })).map((value) => createEntry(item(), value));
}

/** Fills a field from `given`, except where the user has edited the entry that it replaces. */
export function createEntry(field: Field, given?: unknown, replaced?: Entry): Entry {
  const old = replaced?.field.kind === field.kind ? replaced : undefined;
  const start = given === undefined ? field.schema.default : given;
  const control =
    field.children || field.item
      ? undefined
      : createControl(field, start, old?.control, !!old?.edited);
  return { ...old, field, start, control, children: childrenOf(field, start, old) };
}

/** Makes what was saved the starting value, so that emptying a field now counts as clearing it. */
export function markSaved(entry: Entry, value: unknown): void {
  entry.start = value;
  if (!entry.field.children) return;
  for (const child of entry.children) {
    markSaved(child, own(value as Record<string, unknown>, child.field.name));
  }
}
