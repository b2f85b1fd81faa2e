import { sameJson } from "@allternit/apps-bridge/json";
import type { ValueFields } from "../base/fields.js";
import type { Uses } from "../kit/plan.js";
import { lookUp } from "../kit/references.js";
import type { Behaviour } from "../kit/screen.js";
import type { NumberFormat } from "../values/format.js";

/** A result with no rows need not name a currency. */
function hasAmounts(data: unknown): boolean {
  return data instanceof Object && Object.keys(data).length > 0;
}

/** Puts a currency that is named once for the whole result into the block's formats. */
export const currencies: Behaviour<Uses["currencies"]> = (block, references) => {
  const element = block.element as typeof block.element & { fields: ValueFields };
  const given = element.fields;
  return () => {
    const formats = { ...given.formats };
    for (const [key, reference] of Object.entries(references)) {
      const named = lookUp(reference, block.scope);
      const currency = typeof named === "string" ? named.trim().toUpperCase() : "";
      if (/^[A-Z]{3}$/.test(currency))
        formats[key] = { ...(formats[key] as NumberFormat), currency };
      else if (hasAmounts(element.data))
        element.data = new Error(
          `Expected a currency code such as "EUR" at "${reference}", but got ${JSON.stringify(named) ?? "nothing"}.`,
        );
    }
    if (!sameJson(formats, element.fields.formats)) element.fields = { ...given, formats };
  };
};
