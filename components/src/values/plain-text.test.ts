import { expect, it } from "vitest";
import { plainText } from "./plain-text.js";

it("gives every value in order, repeated ones too", () => {
  expect(plainText({ size: [20, 20], none: null, city: "New York" })).toBe("20, 20, New York");
});

it("ends on a cycle", () => {
  const node = { name: "a" };
  expect(plainText(Object.assign(node, { parent: node }))).toBe("a");
});
