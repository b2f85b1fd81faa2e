import type { ValueFields } from "../base/fields.js";
import type { Uses } from "../kit/plan.js";
import { isOfRow } from "../kit/references.js";
import { currencyField } from "../values/format-schema.js";
import { plain } from "./schemas.js";
import { isVouchedFor, schemasOf, type Schemas, type Site } from "./site.js";

/** The schemas that the currency of a format's key may be read from. None, if they are not known. */
function holdersOf(site: Site, key: string, rows: Schemas): Schemas[] {
  const dot = key.indexOf(".");
  const isOfThisRow = isVouchedFor(site.find(key, rows));
  if (dot < 0) return isOfThisRow ? [rows] : [];
  // A format's key leaves out the indexes of arrays. A column such as `price.amount` reads its row.
  const outer = schemasOf(site.find(key.slice(0, dot), rows));
  const inner = outer.map((schema) => plain(schema)?.items ?? schema);
  return [...(isOfThisRow ? [rows] : []), ...holdersOf(site, key.slice(dot + 1), inner)];
}

/** Checks where each format reads its currency, and gives those that read it outside the row. */
export function planCurrencies(site: Site, rows: Schemas): Uses["currencies"] | undefined {
  const { formats = {} } = (site.block.fields ?? {}) as ValueFields;
  const references: Uses["currencies"] = {};
  for (const [key, format] of Object.entries(formats)) {
    const name = currencyField(format);
    if (name === undefined) continue;
    if (!isOfRow(name)) references[key] = name;
    const holders = isOfRow(name) ? holdersOf(site, key, rows) : [rows];
    site.check(`fields.formats.${key}`, name, ...holders);
  }
  return Object.keys(references).length ? references : undefined;
}
