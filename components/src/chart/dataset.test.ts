import fc from "fast-check";
import { describe, expect, test } from "vitest";
import "../inline/chart-series.js";
import { readDataset } from "./dataset.js";
import { layersOf } from "./layers.js";

const seeded = { seed: 14, numRuns: 100 };
const rowsOf = (xs) => xs.map((x, index) => ({ x, y: index }));
const valuesOf = ({ series }) => series.map(({ values }) => [...values]);

describe("the x axis", () => {
  test.for([
    ["number", [3, "1.5", -2]],
    ["clock", ["2026-10-01", "2026-10-02 08:00:00"]],
    ["clock", ["2026-10", "2026-11"]],
    ["instant", ["2026-10-01T08:00:00Z", new Date(0)]],
    ["category", ["01067", "10115"]],
    ["category", ["2026-10-01", "later"]],
    ["category", ["2026-10-01", 1790000000]],
    ["category", [true, false, null]],
  ] as const)("is of the kind %s for %j", ([scale, xs]) => {
    expect(readDataset(rowsOf(xs), { x: "x" }).scale).toBe(scale);
  });

  test("takes Unix times where the format says that they are times", () => {
    const { scale, positions } = readDataset(rowsOf([1790000000]), { formats: { x: "date" } });
    expect([scale, positions]).toEqual(["instant", [1790000000000]]);
  });

  test("keeps categories in the rows' order, and sorts the rest", () => {
    expect(readDataset(rowsOf(["b", "a", null]), {}).keys).toEqual(["b", "a", null]);
    expect(readDataset(rowsOf(["10", "9", "100"]), {}).keys).toEqual(["9", "10", "100"]);
  });
});

test("with no fields, it draws every number but an id against the first text", () => {
  const rows = [
    { id: 1, shopId: 4, name: "a", paid: "12.50", open: null },
    { name: "b", open: 2 },
  ];
  expect(readDataset(rows, {})).toMatchObject({ type: "bar", x: "name", y: ["paid", "open"] });
});

test("every value lands at its own x in its own series, in whatever order the rows come", () => {
  const row = fc.record({
    x: fc.nat(30),
    kind: fc.constantFrom("a", "b", "c"),
    y: fc.option(fc.integer()),
  });
  const table = fc.uniqueArray(row, { minLength: 1, selector: ({ x, kind }) => kind + x });
  fc.assert(
    fc.property(table, (rows) => {
      const { positions, series } = readDataset(rows, { x: "x", y: "y", series: "kind" });
      expect(positions).toEqual([...new Set(rows.map(({ x }) => x))].sort((a, b) => a - b));
      for (const { group, values, rows: placed } of series) {
        positions.forEach((x, slot) => {
          const source = rows.find((each) => each.x === x && each.kind === group);
          expect(placed[slot]).toBe(source);
          expect(values[slot]).toBe(source?.y ?? NaN);
        });
      }
    }),
    seeded,
  );
});

test("values that cannot be placed are counted, and blanks are not", () => {
  const rows = [
    { x: 1, y: 1 },
    { x: 2, y: "n/a" },
    { x: null, y: 3 },
    { x: 3, y: null },
    { x: 4, y: "" },
  ];
  expect(readDataset(rows, {}).skipped).toBe(2);
});

test("a scatter plot keeps rows that share an x", () => {
  expect(valuesOf(readDataset(rowsOf([1, 1]), { type: "scatter" }))).toEqual([[0, 1]]);
});

test.for([
  [rowsOf(["a", "a"]), {}, 'Several rows have "a" in the field "x"'],
  [rowsOf(["2026-10-01T00:00Z", "2026-10-01T02:00+02:00"]), {}, "Several rows"],
  [rowsOf([1]), { y: ["y", "totl"] }, "the fields totl, but got an object with the keys: x, y"],
  [rowsOf([1]), { series: "kind" }, "the fields kind"],
  [[{ x: 1, y: "1,5" }], { y: "y" }, 'Expected numbers in y, but got "1,5"'],
  [[{ x: "a" }], {}, 'numbers for "y"'],
  [[1, 2], {}, "an array of objects"],
] as const)("%j with %j is refused", ([rows, fields, message]) => {
  expect(() => readDataset(rows, fields)).toThrow(message);
});

describe("with more series than colours", () => {
  const rows = Array.from({ length: 11 }, (_, index) => ({ x: "a", kind: `k${index}`, y: index }));
  const fields = { type: "bar", x: "x", y: "y", series: "kind" } as const;

  test("the largest are kept", () => {
    const dataset = readDataset(rows, fields);
    expect(valuesOf(dataset).flat()).toEqual([3, 4, 5, 6, 7, 8, 9, 10]);
    expect(dataset.seriesCount).toBe(11);
  });

  test("a stack keeps its total", () => {
    const dataset = readDataset(rows, { ...fields, stacked: true });
    expect(valuesOf(dataset).flat()).toEqual([4, 5, 6, 7, 8, 9, 10, 6]);
    expect(dataset.series.at(-1)!.others).toBe(4);
  });
});

test("in a stack each value keeps its size, and none covers another", () => {
  const value = fc.option(fc.integer({ min: -99, max: 99 }));
  fc.assert(
    fc.property(fc.array(value, { minLength: 1, maxLength: 8 }), (values) => {
      const rows = values.map((y, kind) => ({ x: "a", kind, y }));
      const { series } = readDataset(rows, { x: "x", y: "y", series: "kind" });
      const spans = layersOf(series, true).map(({ base, tip }) => [base[0]!, tip[0]!]);
      expect(spans.map(([base, tip]) => tip - base)).toEqual(values.map((y) => y ?? NaN));
      const sorted = spans
        .filter(([base, tip]) => tip - base)
        .map((span) => span.sort((a, b) => a - b))
        .sort(([a], [b]) => a - b);
      sorted.slice(1).forEach(([low], index) => expect(low).toBe(sorted[index]![1]));
    }),
    seeded,
  );
});

test("a series that the first row lacks is drawn all the same", () => {
  const rows = [
    { day: "2026-10-01", web: 1 },
    { day: "2026-10-02", web: 2, shop: 3 },
  ];
  expect(valuesOf(readDataset(rows, {}))).toEqual([
    [1, 2],
    [NaN, 3],
  ]);
});
