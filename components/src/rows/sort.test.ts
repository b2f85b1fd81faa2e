import fc from "fast-check";
import { expect, test } from "vitest";
import { sortOrder } from "./sort.js";

const { compare } = new Intl.Collator("en");
const sorted = (values, direction = 1) =>
  sortOrder(values, direction, compare).map((row) => values[row]);

test.each([
  ["numbers, also those sent as text", [-Infinity, "-3", -1.5, "2", "10.25", 11, Infinity]],
  ["text with numbers in it", ["a", "A-9", "a-010", "A-11", "b"]],
  ["instants in different zones", ["2027-01-01T01:00+02:00", "2027-01-01", new Date("2027-01-02")]],
  ["ids too long for a double", ["9007199254740992", "9007199254740993", "10007199254740993"]],
  ["booleans", [false, true]],
  ["mixed types", [5, "2027-01-01", { name: "apple" }, "pear", ["plum"]]],
])("orders %s", (_, values) => {
  expect(sorted(values.toReversed())).toEqual(values);
  expect(sorted(values, -1)).toEqual(values.toReversed());
});

test("blanks come last in both directions", () => {
  const values = [null, 1, "", NaN, 2, undefined, []];
  expect(sorted(values).slice(0, 2)).toEqual([1, 2]);
  expect(sorted(values, -1).slice(0, 2)).toEqual([2, 1]);
});

test("every row appears once, and equal values keep their order", () => {
  const cell = fc.oneof(fc.constantFrom(1, "a", null, "2027-01-01"), fc.jsonValue());
  const holds = (values, direction) => {
    const order = sortOrder(values, direction, compare);
    expect(order.toSorted((a, b) => a - b)).toEqual([...values.keys()]);
    for (const value of values) {
      const equal = order.filter((row) => values[row] === value);
      expect(equal).toEqual(equal.toSorted((a, b) => a - b));
    }
  };
  fc.assert(fc.property(fc.array(cell), fc.constantFrom(1, -1), holds), { seed: 1 });
});
