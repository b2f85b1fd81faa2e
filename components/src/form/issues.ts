import type { ToolResult } from "@allternit/apps-bridge";
import { read } from "../base/fields.js";
import { choicesOf, type Entry } from "./entry.js";

/** The entry at a path of names and indexes, or the nearest one above it. */
function entryAt(entry: Entry, [key, ...rest]: string[]): Entry {
  const child = entry.children.find(({ field }, index) => key === (field.name || `${index}`));
  return child && !choicesOf(entry.field) ? entryAt(child, rest) : entry;
}

/** Puts a result's `allternit/issues` on their entries. The root gets those that fit no field. */
export function placeIssues(result: ToolResult, root: Entry): void {
  for (const issue of [read(result._meta, "allternit/issues")].flat()) {
    const path = [read(issue, "path")].flat().join(".");
    const message = read(issue, "message");
    if (typeof message !== "string") continue;
    const entry = entryAt(root, path.split("."));
    const text = entry === root && path ? `${path}: ${message}` : message;
    entry.error = entry.error ? `${entry.error}\n${text}` : text;
  }
}
