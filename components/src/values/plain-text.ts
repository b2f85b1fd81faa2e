import { isBlank } from "../base/fields.js";

/** The text in a value, however nested, in order and without its keys. */
export function plainText(value: unknown): string {
  if (typeof value !== "object") return isBlank(value) ? "" : String(value as string);
  const pending: unknown[] = [value];
  // Data set from script may hold a cycle.
  const seen = new Set<object>();
  const words: string[] = [];
  while (pending.length) {
    const part = pending.pop();
    if (part instanceof Date) words.push(plainText(part.toJSON()));
    else if (typeof part !== "object") words.push(plainText(part));
    else if (part && !seen.has(part)) {
      seen.add(part);
      for (const child of Object.values(part).reverse()) pending.push(child);
    }
  }
  return words.filter(Boolean).join(", ");
}
