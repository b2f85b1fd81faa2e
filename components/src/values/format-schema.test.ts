import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { currencyField, formatChunks, formatSchema } from "./format-schema.js";

const FORMATS = [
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
  { currency: "eur", notation: "compact" },
  { currency: { field: "code" }, minor: true },
  { unit: "kilometer-per-hour", maximumFractionDigits: 0 },
  { badge: { urgent: "danger" } },
  { timestamp: "seconds", as: "relative" },
];

test.each(FORMATS)("%j passes unchanged, and its chunk exists", (format) => {
  expect(formatSchema.parse(format)).toEqual(format);
  const [chunk] = formatChunks({ format });
  expect(existsSync(new URL(`../inline/${chunk}.ts`, import.meta.url))).toBe(true);
});

test.each([
  ["money", 'Unknown format "money". Use number, percent'],
  [null, "Unknown format null"],
  [{ curency: "EUR" }, 'Unknown format option "curency". Use: currency, minor'],
  [{ currency: "€" }, 'Use an ISO 4217 code such as "EUR"'],
  [{ currency: { path: "code" } }, '{ field: "currency" }'],
  [{ minor: true }, '"minor" needs a "currency"'],
  [{ currency: "EUR", unit: "meter" }, "Remove one"],
  [{ unit: "km" }, "kilometer"],
  [{ minimumFractionDigits: 3, maximumFractionDigits: 1 }, "maximumFractionDigits"],
  [{ badge: { open: "blue" } }, 'Unknown tone "blue". Use one of: neutral, info'],
  [{ badge: true }, '{ badge: { urgent: "danger" } }'],
  [{ timestamp: "ms" }, "seconds, milliseconds"],
])("%j is refused with its fix", (format, message) => {
  expect(formatSchema.safeParse(format).error.issues[0].message).toContain(message);
});

test("a View links each kind of format once, and none that it does not name", () => {
  expect(formatChunks({ a: "percent", b: { currency: "EUR" }, c: "datetime" })).toEqual([
    "format-number",
    "format-date",
  ]);
  expect(formatChunks(undefined)).toEqual([]);
});

test("a currency's field is named, so that it can be checked", () => {
  expect(currencyField({ currency: { field: "code" } })).toBe("code");
  expect(currencyField({ currency: "EUR" })).toBeUndefined();
});
