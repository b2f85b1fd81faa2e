/** Readers for JSON from outside, in which any field may have any type. */

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const asRecord = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

export const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The trimmed string, or an empty one. */
export const asText = (value: unknown): string => (typeof value === "string" ? value.trim() : "");

/** Each value that occurs more than once. */
export function repeats<Value>(values: Iterable<Value>): Set<Value> {
  const seen = new Set<Value>();
  const repeated = new Set<Value>();
  for (const value of values) (seen.has(value) ? repeated : seen).add(value);
  return repeated;
}
