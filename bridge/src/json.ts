import type { JsonObject } from "./mcp.js";

export const isObject = (value: unknown): value is JsonObject => Object(value) === value;

/** The value if it is an object, else an empty one: hosts leave things out. */
export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** Deep equality of JSON values, whatever the order of their keys. */
export const sameJson = (a: unknown, b: unknown): boolean =>
  a === b ||
  (isObject(a) &&
    isObject(b) &&
    a.length === b.length &&
    Object.keys({ ...a, ...b }).every((key) => sameJson(a[key], b[key])));

/** The wire is JSON. This also unwraps what `postMessage` cannot clone, such as reactive proxies. */
export const toWire = (message: object): unknown =>
  JSON.parse(JSON.stringify({ jsonrpc: "2.0", ...message }));
