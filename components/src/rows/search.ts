import { fieldOf, own, read, type ValueFields } from "../base/fields.js";
import { inNextTask } from "../base/next-task.js";
import type { CommonStrings } from "../base/strings.js";
import { formatterFor } from "../values/formats.js";
import type { Region } from "../values/intl.js";
import { plainText } from "../values/plain-text.js";

/** How long indexing may go on before the page gets a turn. A key may wait for two of these. */
const SLICE_MS = 2;
/** How many rows are indexed between two looks at the clock. Fewer than this never wait. */
const BATCH = 1000;

export interface Search {
  /** Whether the rows are indexed. If not, that goes on in the background, and then calls `done`. */
  prepare: (done?: () => void) => boolean;
  /** Keeps the row indexes whose rows hold every word of the query. `prepare` comes first. */
  filter(order: number[], query: string): number[];
}

/** Ignores case and accents. */
function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "");
}

/** A row is found by its values and by the way they are shown. */
export function searcher(
  rows: readonly unknown[],
  fields: readonly string[],
  formats: ValueFields["formats"],
  region: Region,
  { yes, no }: CommonStrings,
): Search {
  const textReader = (field: string) => {
    const format = formatterFor(own(formats, field), region);
    const currency = read(own(formats, field), "currency.field") as string | undefined;
    const shown = new Map<string, string>();
    return (row: unknown): string => {
      const value = fieldOf(row, field);
      if (typeof value === "boolean") return value ? yes : no;
      const text = plainText(value);
      if (format === String || !text) return text;
      const key = currency ? `${text} ${plainText(read(row, currency))}` : text;
      if (!shown.has(key)) shown.set(key, format(typeof value === "number" ? value : text, row));
      return `${text} ${shown.get(key)}`;
    };
  };

  const index: string[] = [];
  let readers: ((row: unknown) => string)[] | undefined;
  let onDone: (() => void) | undefined;
  let isUnderWay = false;
  const extend = (): boolean => {
    readers ??= fields.map(textReader);
    const end = performance.now() + SLICE_MS;
    while (index.length < rows.length && performance.now() < end) {
      for (const row of rows.slice(index.length, index.length + BATCH))
        index.push(fold(readers.map((of) => of(row)).join(" ")));
    }
    isUnderWay = index.length < rows.length;
    if (isUnderWay) inNextTask(() => extend() && onDone?.());
    return !isUnderWay;
  };
  return {
    prepare(done = onDone) {
      onDone = done;
      return !isUnderWay && extend();
    },
    filter(order, query) {
      for (const word of fold(query).match(/\S+/g) ?? []) {
        // A loop is optimised while it runs, which `Array.filter` is not on the first key typed.
        const kept: number[] = [];
        for (const row of order) if (index[row]!.includes(word)) kept.push(row);
        order = kept;
      }
      return order;
    },
  };
}
