import * as z from "zod";
import { kindOf, type Format, type FormatName, type NumberFormat } from "./format.js";

const NAMES = [
  "number",
  "percent",
  "date",
  "datetime",
  "relative",
  "badge",
  "link",
  "image",
  "rating",
  "progress",
  "markdown",
] as const satisfies readonly FormatName[];

function oneOf<const Values extends readonly [string, ...string[]]>(what: string, values: Values) {
  const error = ({ input }: { input: unknown }) =>
    `Unknown ${what} ${JSON.stringify(input)}. Use one of: ${values.join(", ")}.`;
  return z.enum(values, { error });
}

function options<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `Unknown format option "${issue.keys.join('", "')}". Use: ${Object.keys(shape).join(", ")}.`
        : undefined,
  });
}

const badge = options({
  badge: z.record(z.string(), oneOf("tone", ["neutral", "info", "success", "warning", "danger"]), {
    error: 'Give each value its tone, as in { badge: { urgent: "danger" } }.',
  }),
});

const timestamp = options({
  timestamp: oneOf("unit", ["seconds", "milliseconds"]),
  as: oneOf("format", ["date", "datetime", "relative"]).optional(),
});

const CURRENCY = 'Use an ISO 4217 code such as "EUR", or { field: "currency" } to read the row\'s.';
const word = z.string().optional();
const count = z.int().optional();

/** The values are left to `Intl`, which knows the units and the ranges. */
const number = options({
  currency: z
    .union([z.string().regex(/^[a-z]{3}$/i, CURRENCY), z.strictObject({ field: z.string() })], {
      error: CURRENCY,
    })
    .optional(),
  minor: z.boolean().optional(),
  style: oneOf("style", ["decimal", "percent", "currency", "unit"]).optional(),
  unit: word,
  notation: oneOf("notation", ["standard", "compact", "scientific", "engineering"]).optional(),
  minimumFractionDigits: count,
  maximumFractionDigits: count,
  minimumSignificantDigits: count,
  maximumSignificantDigits: count,
  minimumIntegerDigits: count,
  compactDisplay: word,
  currencyDisplay: word,
  currencySign: word,
  unitDisplay: word,
  signDisplay: word,
  trailingZeroDisplay: word,
  useGrouping: z.union([z.boolean(), z.string()]).optional(),
  roundingMode: word,
  roundingPriority: word,
  roundingIncrement: count,
  numberingSystem: word,
  localeMatcher: word,
}).superRefine((format, context) => {
  const message = numberProblem(format as NumberFormat);
  if (message) context.addIssue({ code: "custom", message });
});

function numberProblem({ currency, minor, ...rest }: NumberFormat): string | undefined {
  if (minor && !currency)
    return '"minor" needs a "currency", as in { currency: "EUR", minor: true }.';
  if (currency && rest.unit) return 'A format has a "currency" or a "unit". Remove one.';
  try {
    const style = currency ? "currency" : rest.unit ? "unit" : "decimal";
    new Intl.NumberFormat("en", { style, currency: currency && "EUR", ...rest }).format(0);
    return undefined;
  } catch (error) {
    const units = rest.unit ? ` The units are: ${Intl.supportedValuesOf("unit").join(", ")}.` : "";
    return `Intl.NumberFormat refuses this format: ${(error as Error).message.replace(/\.?$/, ".")}${units}`;
  }
}

const name = z.enum(NAMES, {
  error: ({ input }) =>
    `Unknown format ${JSON.stringify(input)}. Use ${NAMES.join(", ")}, or an object such as { currency: "EUR" }.`,
});

/** A union would report the failures of all its branches, so the one that was meant is chosen. */
function schemaFor(format: unknown): z.ZodType {
  if (typeof format !== "object" || !format || Array.isArray(format)) return name;
  return "badge" in format ? badge : "timestamp" in format ? timestamp : number;
}

export const formatSchema: z.ZodType<Format, Format> = z
  .custom<Format>()
  .superRefine((format, context) => {
    for (const { path, message } of schemaFor(format).safeParse(format).error?.issues ?? [])
      context.addIssue({ code: "custom", path, message });
  });

/** The entries of `inline/` that a View needs for these formats. */
export function formatChunks(formats: Readonly<Record<string, Format>> | undefined): string[] {
  return [...new Set(Object.values(formats ?? {}).map((format) => `format-${kindOf(format)}`))];
}

/** The field that a format reads its currency from, if it reads one. */
export function currencyField(format: Format): string | undefined {
  const currency = typeof format === "object" && "currency" in format && format.currency;
  return typeof currency === "object" ? currency.field : undefined;
}
