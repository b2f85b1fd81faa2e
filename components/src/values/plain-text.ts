import { isBlank } from "../base/fields.js";

/** The text in a value, however nested, without its keys. */
export function plainText(value: unknown): string {
  if (typeof value !== "object") return isBlank(value) ? "" : String(value as string);
  // A set's iteration takes in what is added meanwhile, and never meets a cycle twice.
  const parts = new Set<unknown>([value]);
  const words: string[] = [];
  for (const part of parts) {
    if (part instanceof Date) words.push(plainText(part.toJSON()));
    else if (typeof part !== "object") words.push(plainText(part));
    else if (part) for (const child of Object.values(part)) parts.add(child);
  }
  return words.join(" ");
}
