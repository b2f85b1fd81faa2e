import { expect, test } from "vitest";
import { read, toLabel } from "./fields.js";

test.each([
  ["temperatureC", "Temperature C"],
  ["created_at", "Created at"],
  ["shipping-address.zipCode", "Shipping address zip code"],
  ["orderID", "Order ID"],
  ["id", "ID"],
  ["imageUrl", "Image URL"],
  ["HTTPStatus", "HTTP status"],
  ["größeInÜbersee", "Größe in übersee"],
  ["userIDs", "User IDs"],
  ["line2Text", "Line2 text"],
  ["датаСоздания", "Дата создания"],
  ["名前", "名前"],
  ["", '""'],
])("the key %j is labelled %j", (key, label) => {
  expect(toLabel(key)).toBe(label);
});

test("a literal key with a dot wins over a path", () => {
  expect(read({ "a.b": 1, a: { b: 2 } }, "a.b")).toBe(1);
  expect(read({ a: [{ b: 2 }] }, "a.0.b")).toBe(2);
});

test("a path finds nothing inherited, and nothing below null", () => {
  for (const path of ["constructor", "__proto__", "a.b", "text.length"]) {
    expect(read({ a: null, text: "abc" }, path)).toBeUndefined();
  }
});
