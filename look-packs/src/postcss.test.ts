import postcss from "postcss";
import { expect, test } from "vitest";
import lookPack from "./postcss.js";

const pack = {
  id: "acme",
  name: "Acme",
  tokens: { gap: { $value: "4px" }, sign: { $value: '"$&"' } },
};
const run = (css, options = { pack }) =>
  postcss([lookPack(options)]).process(css, { from: "a.css" });

test("adds the pack's value as a fallback, also in nested calls", async () => {
  const result = await run("a { gap: var(--x, var( --vp-gap )); content: var(--vp-sign) }");
  expect(result.css).toBe('a { gap: var(--x, var(--vp-gap, 4px)); content: var(--vp-sign, "$&") }');
  expect(result.warnings()).toEqual([]);
});

test("leaves written fallbacks, strings and comments alone", async () => {
  const css = 'a { gap: var(--vp-gap, 1px); content: "var(--vp-no)" /* var(--vp-no) */ "" }';
  const result = await run(css);
  expect(result.css).toBe(css);
  expect(result.warnings()).toEqual([]);
});

test("reports each unknown name at its position", async () => {
  const result = await run("a {\n  margin: var(--vp-gpa)\n    var(--vp-Gap, 0);\n}");
  expect(result.warnings()).toMatchObject([
    { line: 2, column: 15, endColumn: 23, text: expect.stringContaining("--vp-gpa") },
    { line: 3, column: 9, text: expect.stringContaining("--vp-Gap") },
  ]);
});

test("a name that the stylesheet declares is known", async () => {
  expect((await run("a { top: var(--vp-own) } b { --vp-own: 0 }")).warnings()).toEqual([]);
});

test("a kit name that no pack sets needs a fallback", async () => {
  const result = await run(
    "a { color: var(--vp-color-text, red); fill: var(--vp-color-fill) }",
    {},
  );
  expect(result.warnings()).toMatchObject([{ text: expect.stringContaining("--vp-color-fill") }]);
});
