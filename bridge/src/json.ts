import type { JsonObject } from "./mcp.js";

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null;
}

/** The value if it is an object, else an empty one: hosts leave things out. */
export function asObject(value: unknown): JsonObject {
  return isObject(value) && !Array.isArray(value) ? value : {};
}

/** Deep equality of JSON values, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return Object.is(a, b);
  const keys = Object.keys(a);
  return (
    a === b ||
    (Array.isArray(a) === Array.isArray(b) &&
      keys.length === Object.keys(b).length &&
      keys.every((key) => key in b && sameJson(a[key], b[key])))
  );
}
