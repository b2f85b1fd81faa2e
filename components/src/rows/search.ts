import { fieldOf, own, type ValueFields } from "../base/fields.js";
import type { CommonStrings } from "../base/strings.js";
import { formatterFor } from "../values/formats.js";
import type { Region } from "../values/intl.js";
import { plainText } from "../values/plain-text.js";

/** Keeps the row indexes whose rows hold every word of the query. */
export type Search = (order: number[], query: string) => number[];

/** Ignores case and accents. */
function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "");
}

/** A row is found by its values and by the way they are shown. The first search builds the index. */
export function searcher(
  rows: readonly unknown[],
  fields: readonly string[],
  formats: ValueFields["formats"],
  region: Region,
  { yes, no }: CommonStrings,
): Search {
  const textReader = (field: string) => {
    const format = formatterFor(own(formats, field), region);
    const shown = new Map<string, string>();
    return (row: unknown): string => {
      const value = fieldOf(row, field);
      if (typeof value === "boolean") return value ? yes : no;
      const text = plainText(value);
      if (format === String || !text) return text;
      if (!shown.has(text)) shown.set(text, format(typeof value === "number" ? value : text));
      return `${text} ${shown.get(text)}`;
    };
  };

  let built: string[] | undefined;
  return (order, query) => {
    const readers = fields.map(textReader);
    const index = (built ??= rows.map((row) => fold(readers.map((of) => of(row)).join(" "))));
    for (const word of fold(query).match(/\S+/g) ?? []) {
      order = order.filter((row) => index[row]!.includes(word));
    }
    return order;
  };
}
