import type { ToolResult } from "@allternit/apps-bridge";
import { read } from "../base/fields.js";
import { entryAt, type Entry } from "./entry.js";

/** Puts a result's `allternit/issues` on their entries. Gives the messages that belong to none. */
export function placeIssues(result: ToolResult, root: Entry): string[] {
  const unplaced: string[] = [];
  for (const issue of [read(result._meta, "allternit/issues")].flat()) {
    const path = read(issue, "path");
    const message = read(issue, "message");
    if (typeof message !== "string") continue;
    const keys = typeof path === "string" ? path.split(".") : [path ?? []].flat().map(String);
    const entry = entryAt(root, keys);
    if (entry === root) unplaced.push(keys.join("") ? `${keys.join(".")}: ${message}` : message);
    else entry.error = entry.error ? `${entry.error}\n${message}` : message;
  }
  return unplaced;
}
