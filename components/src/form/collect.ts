import { isBlank } from "../base/fields.js";
import type { formStrings } from "../base/strings.js";
import { brokenLimit } from "./constraints.js";
import { isEdited, type Entry } from "./entry.js";

type Text = typeof formStrings;

function fail(entry: Entry, message: string): undefined {
  entry.error = message;
  return undefined;
}

function isEmpty(entry: Entry): boolean {
  const { field, value, children, start } = entry;
  switch (field.kind) {
    case "checkbox":
      return !field.required && !entry.edited && isBlank(start);
    case "list":
      return !children.length;
    case "choices":
      return !(value as unknown[]).length;
    case "group":
      // Defaults inside an optional group do not bring it into being.
      if (field.required && !field.nullable) return false;
      return children.every(
        (child) =>
          isEmpty(child) || (isBlank(start) && (!isEdited(child) || child.value === false)),
      );
    case "select":
      return value === undefined;
    default:
      return !entry.unreadable && !(value as string).trim();
  }
}

/** What an empty field stands for. `undefined` leaves it out. */
function emptyValue(entry: Entry, text: Text): unknown {
  const { kind, required, nullable, schema } = entry.field;
  const cleared = !isBlank(entry.start) && isEdited(entry);
  if (!required && !cleared) return undefined;
  if (kind === "list" || kind === "choices") {
    const broken = brokenLimit([], schema, text);
    if (broken && !nullable) return fail(entry, broken);
    return broken || (nullable && !cleared) ? null : [];
  }
  if (nullable) return null;
  const isFreeText = (kind === "text" || kind === "textarea") && !brokenLimit("", schema, text);
  if (cleared && isFreeText && (!required || schema.type)) return "";
  return fail(entry, required ? text.required : text.notClearable);
}

function parse(entry: Entry, text: Text): unknown {
  const { field, children, unreadable } = entry;
  const typed = entry.value as string;
  switch (field.kind) {
    case "group": {
      const pairs = children.map((child) => [child.field.name, collect(child, text)] as const);
      return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
    }
    case "list":
      return children.map((child) => collect(child, text));
    case "number":
      return !unreadable && Number.isFinite(+typed) ? +typed : fail(entry, text.invalidNumber);
    case "email":
      return /^[^\s@]+@[^\s@]+$/.test(typed.trim()) ? typed.trim() : fail(entry, text.invalidEmail);
    case "url":
      return URL.canParse(typed) ? typed.trim() : fail(entry, text.invalidUrl);
    case "date":
    case "time":
      return unreadable ? fail(entry, text.invalidDate) : typed;
    case "datetime-local":
      // The control shows no seconds, and an untouched value must not lose them.
      if (!entry.edited) return entry.start;
      return new Date(typed).toJSON() ?? fail(entry, text.invalidDate);
    case "json":
      try {
        return JSON.parse(typed) as unknown;
      } catch {
        return fail(entry, text.invalidJson);
      }
    default:
      return entry.value;
  }
}

/** An entry's typed value. Sets `error` on each entry that has none to give. */
export function collect(entry: Entry, text: Text): unknown {
  if (isEmpty(entry)) return emptyValue(entry, text);
  const value = parse(entry, text);
  entry.error ??= brokenLimit(value, entry.field.schema, text);
  return value;
}
