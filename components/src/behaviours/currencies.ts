import { sameJson } from "@allternit/apps-bridge/json";
import type { ValueFields } from "../base/fields.js";
import type { Uses } from "../kit/plan.js";
import { lookUp } from "../kit/references.js";
import type { Behaviour } from "../kit/screen.js";
import type { NumberFormat } from "../values/format.js";

/**
 * Puts a currency that is named once for the whole result into the block's formats. Where the result
 * has none, the format stays as it is, and the element says what it lacks.
 */
export const currencies: Behaviour<Uses["currencies"]> = (block, references) => {
  const element = block.element as typeof block.element & { fields: ValueFields };
  const given = element.fields;
  return () => {
    const formats = { ...given.formats };
    for (const [key, reference] of Object.entries(references)) {
      const named = lookUp(reference, block.scope);
      const currency = typeof named === "string" ? named.trim() : "";
      if (/^[a-z]{3}$/i.test(currency))
        formats[key] = { ...(formats[key] as NumberFormat), currency };
    }
    if (!sameJson(formats, element.fields.formats)) element.fields = { ...given, formats };
  };
};
