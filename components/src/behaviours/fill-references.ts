import { own } from "../base/fields.js";
import { fillHoles } from "../base/strings.js";
import type { HoleFormats } from "../kit/plan.js";
import { lookUp, type Scope } from "../kit/references.js";
import { formatterFor } from "../values/formats.js";
import { regionOf } from "../values/intl.js";
import { plainText } from "../values/plain-text.js";

/** Writes the value of each `{reference}` in its format. `escape` is for text that is markup. */
export function fillReferences(
  text: string,
  scope: Scope,
  formats: HoleFormats | undefined,
  escape: (value: string) => string = String,
): string {
  // Where a format finds its currency, which may be named as a reference is.
  const { row, result, input, meta } = scope;
  const holder = { ...(row as object), $result: result, $input: input, $meta: meta };
  return fillHoles(text, (reference) => {
    const value = lookUp(reference, scope);
    const format = formatterFor(own(formats, reference), regionOf(document.documentElement));
    const plain = plainText(value);
    return escape(plain && format(typeof value === "number" ? value : plain, holder));
  });
}
