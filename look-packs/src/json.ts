export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `Array.isArray`, without its `any`. */
export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** Own members only, so that a token may be called `constructor`. */
export function member(parent: unknown, key: string): unknown {
  const found = typeof parent === "object" && parent !== null && Object.hasOwn(parent, key);
  return found ? (parent as JsonObject)[key] : undefined;
}

/** The keys of a JSON Pointer in URI fragment form (RFC 6901), without its `#`. */
export function pointerKeys(fragment: string): string[] {
  if (fragment === "" || fragment === "/") return [];
  return fragment
    .replace(/^\//, "")
    .split("/")
    .map((key) => percentDecode(key).replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function percentDecode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A name such as "50%" that was written without escaping.
    return text;
  }
}

/** A value as a message shows it: short, however large it is. */
export function show(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}…` : value);
  }
  if (isList(value)) return `a list of ${value.length}`;
  if (isObject(value)) return `{ ${Object.keys(value).slice(0, 8).join(", ")} }`;
  return value === undefined ? "nothing" : String(value as number | boolean | null);
}
