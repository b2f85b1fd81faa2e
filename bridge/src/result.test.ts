import { expect, it } from "vitest";
import { resultData, resultText } from "./index.js";

const texts = (...values) => ({ content: values.map((text) => ({ type: "text", text })) });

it("prefers structuredContent", () => {
  expect(resultData({ ...texts('{"a":2}'), structuredContent: { a: 1 } })).toEqual({ a: 1 });
});

it("falls back to the first text block that holds a JSON object or array", () => {
  expect(resultData(texts("Three rows", "22", "null", "[1]", "{}"))).toEqual([1]);
});

it("finds no data in prose, or in nothing", () => {
  expect([texts("{not JSON"), {}, undefined].map(resultData)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

it("joins only the text blocks", () => {
  const { content } = texts("One", "Two");
  expect(
    resultText({ content: [...content, { type: "image", data: "", mimeType: "image/png" }] }),
  ).toBe("One\nTwo");
});
