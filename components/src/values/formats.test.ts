import fc from "fast-check";
import { expect, test } from "vitest";
import { formatterFor } from "./formats.js";

const LOS_ANGELES = { locale: "en-US", timeZone: "America/Los_Angeles" };
const write = (format, value, region = LOS_ANGELES) =>
  formatterFor(format, region)(value).replace(/\s/g, " ");

test.each([
  ["number", 1234567.891, "1,234,567.891"],
  ["number", "12345678901234567890", "12,345,678,901,234,567,890"],
  ["number", -0, "0"],
  ["number", "n/a", "n/a"],
  ["percent", 0.256, "25.6%"],
  [{ currency: "EUR" }, 5, "€5.00"],
  [{ currency: "usd" }, 0.0004, "$0.0004"],
  [{ currency: "JPY" }, "1200", "¥1,200"],
  ["date", "2027-01-01", "Jan 1, 2027"],
  ["date", "2027-01-01T02:00:00Z", "Dec 31, 2026"],
  ["date", "2027-02-30", "2027-02-30"],
  ["date", "soon", "soon"],
  ["datetime", "2027-01-01", "Jan 1, 2027"],
  ["datetime", "2027-01-01T02:00", "Jan 1, 2027, 2:00 AM"],
  ["datetime", "2027-01-01T02:00:00+01:00", "Dec 31, 2026, 5:00 PM"],
  ["datetime", 1798761600000, "Dec 31, 2026, 4:00 PM"],
  ["datetime", 1798761600, "Dec 31, 2026, 4:00 PM"],
  ["datetime", 1e20, "100000000000000000000"],
])("%j writes %j as %j", (format, value, text) => {
  expect(write(format, value)).toBe(text);
});

test("a number that is not zero is never written as zero", () => {
  const formats = fc.constantFrom("number", "percent", { currency: "EUR" }, { currency: "JPY" });
  const values = fc.double({ noNaN: true, noDefaultInfinity: true }).filter((value) => value !== 0);
  fc.assert(
    fc.property(formats, values, (format, value) => /[1-9]/.test(write(format, value))),
    { seed: 1, numRuns: 500 },
  );
});

test("a locale or a zone that does not exist falls back to the browser's", () => {
  expect(write("date", "2027-06-15", { locale: "not a locale", timeZone: "Mars/Base" })).toContain(
    "2027",
  );
});
