import { expect, it } from "vitest";
import sizes from "../bench/sizes.js";
import { judge } from "../bench/table.js";

it("every byte budget holds", async () => {
  const rows = await sizes();
  expect(rows.filter(({ budget }) => budget)).toHaveLength(6);
  expect(rows.filter((row) => !judge(row).holds)).toEqual([]);
});
