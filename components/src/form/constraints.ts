import { fillHoles, type formStrings } from "../base/strings.js";
import type { JsonSchema } from "./field.js";

type Text = typeof formStrings;
type Limit = keyof JsonSchema & keyof Text;

/** Allows for binary fractions: 0.3 is a multiple of 0.1. */
function isMultiple(value: number, step: number): boolean {
  const steps = value / step;
  return Math.abs(steps - Math.round(steps)) <= 4 * Number.EPSILON * Math.abs(steps);
}

function firstBroken(
  schema: JsonSchema,
  text: Text,
  checks: { [Name in Limit]?: (limit: number) => boolean },
): string | undefined {
  for (const [name, holds] of Object.entries(checks) as [Limit, (limit: number) => boolean][]) {
    const limit = schema[name];
    if (typeof limit === "number" && !holds(limit)) return fillHoles(text[name], () => limit);
  }
  return undefined;
}

function matches(value: string, pattern = ""): boolean {
  try {
    return new RegExp(pattern, "u").test(value);
  } catch {
    // Written for another language's regular expressions, so only the server can judge.
    return true;
  }
}

/** The message for the first of the schema's limits that a value breaks. */
export function brokenLimit(value: unknown, schema: JsonSchema, text: Text): string | undefined {
  if (typeof value === "number") {
    if (schema.type === "integer" && !Number.isInteger(value)) return text.invalidInteger;
    return firstBroken(schema, text, {
      minimum: (limit) => value >= limit,
      maximum: (limit) => value <= limit,
      exclusiveMinimum: (limit) => value > limit,
      exclusiveMaximum: (limit) => value < limit,
      multipleOf: (limit) => isMultiple(value, limit),
    });
  }
  if (typeof value === "string") {
    // JSON Schema counts code points.
    const { length } = Array.from(value);
    const broken = firstBroken(schema, text, {
      minLength: (limit) => length >= limit,
      maxLength: (limit) => length <= limit,
    });
    return broken ?? (matches(value, schema.pattern) ? undefined : text.invalid);
  }
  if (Array.isArray(value)) {
    return firstBroken(schema, text, {
      minItems: (limit) => value.length >= limit,
      maxItems: (limit) => value.length <= limit,
    });
  }
  return value === false && schema.const === true ? text.required : undefined;
}
