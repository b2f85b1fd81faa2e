import fc from "fast-check";
import postcss from "postcss";
import { describe, expect, test } from "vitest";
import { toCss, toCssVariables, validateLookPack } from "../index.js";

const packOf = ($type, $value, more = {}) => ({
  id: "acme",
  name: "Acme",
  tokens: { t: { $type, $value, ...more } },
});
const variables = (type, value, more?) => toCssVariables(packOf(type, value, more).tokens);
const css = (type, value, more?) => variables(type, value, more)["--vp-t"];
const px = (value) => ({ value, unit: "px" });
const color = (colorSpace, components, alpha?) => ({ colorSpace, components, alpha });

describe("writes", () => {
  test.for([
    ["color", "#FFF", "#FFF"],
    ["color", " RGB(1 2 3) ", "RGB(1 2 3)"],
    ["color", "color-mix(in srgb, red, blue)", "color-mix(in srgb, red, blue)"],
    ["color", color("srgb", [1, 0, 0.2]), "#ff0033"],
    ["color", color("srgb", [1, 0, 0.2], 0), "rgb(255 0 51 / 0)"],
    ["color", color("srgb", [0.5, 0, 1]), "color(srgb 0.5 0 1)"],
    ["color", color("hsl", ["none", 50, 40], 0.5), "hsl(none 50% 40% / 0.5)"],
    ["color", color("oklch", [0.6, 0.3, 20]), "oklch(0.6 0.3 20)"],
    ["color", color("display-p3", [1, 0, 0]), "color(display-p3 1 0 0)"],
    ["dimension", { value: -0.5, unit: "rem" }, "-0.5rem"],
    ["dimension", "clamp(1rem, 2vw, 2rem)", "clamp(1rem, 2vw, 2rem)"],
    ["dimension", 0, "0px"],
    ["dimension", { value: "1.5", unit: "px" }, "1.5px"],
    ["color", color("srgb", ["1", "0", "0"], "1"), "#ff0000"],
    ["duration", { value: 0.2, unit: "s" }, "0.2s"],
    ["number", 12, "12"],
    ["number", 0.1 + 0.2, "0.3"],
    ["fontWeight", "Semi Bold", "600"],
    ["fontFamily", "Source Sans 3", '"Source Sans 3"'],
    ["fontFamily", ["Inter", "Segoe UI", "sans-serif"], 'Inter, "Segoe UI", sans-serif'],
    ["fontFamily", "'A, B', -apple-system,serif", '"A, B", -apple-system, serif'],
    ["cubicBezier", [0.2, -1, 0, 2], "cubic-bezier(0.2, -1, 0, 2)"],
    ["strokeStyle", "dotted", "dotted"],
    ["border", { color: "red", width: px(1), style: "solid" }, "1px solid red"],
    [
      "transition",
      { duration: "1s", delay: "2s", timingFunction: [0, 0, 1, 1] },
      "1s cubic-bezier(0, 0, 1, 1) 2s",
    ],
    [
      "shadow",
      [{ color: "red", offsetX: px(1), offsetY: "2px", spread: px(4), inset: true }, "0 0 blue"],
      "inset 1px 2px 0px 4px red, 0 0 blue",
    ],
    [undefined, "12px", "12px"],
    [undefined, color("lab", [50, 10, -10]), "lab(50 10 -10)"],
    ["spacing", px(4), "4px"],
    ["boolean", false, "false"],
  ])("%s %j as %s", ([type, value, expected]) => {
    expect(css(type, value)).toBe(expected);
  });
});

test("a gradient has its positions clamped, and its stops in a variable of their own", () => {
  const stops = [
    { color: "red", position: -9 },
    { color: "blue", position: 0.07 },
  ];
  expect(variables("gradient", stops)).toEqual({
    "--vp-t": "linear-gradient(90deg, red 0%, blue 7%)",
    "--vp-t-stops": "red 0%, blue 7%",
  });
});

test("typography keeps the members that the font shorthand cannot hold", () => {
  const value = {
    fontFamily: ["Inter"],
    fontSize: px(16),
    fontWeight: "bold",
    lineHeight: 1.5,
    letterSpacing: px(0.2),
    textTransform: "uppercase",
  };
  expect(variables("typography", value)).toEqual({
    "--vp-t": "700 16px/1.5 Inter",
    "--vp-t-font-family": "Inter",
    "--vp-t-font-size": "16px",
    "--vp-t-font-weight": "700",
    "--vp-t-line-height": "1.5",
    "--vp-t-letter-spacing": "0.2px",
    "--vp-t-text-transform": "uppercase",
  });
});

test("typography without a family has no shorthand", () => {
  expect(variables("typography", { fontSize: "1rem" })).toEqual({ "--vp-t-font-size": "1rem" });
});

test("a dash pattern is kept beside the dashed keyword", () => {
  expect(variables("strokeStyle", { dashArray: ["2px", px(4)], lineCap: "round" })).toEqual({
    "--vp-t": "dashed",
    "--vp-t-dash-array": "2px 4px",
    "--vp-t-line-cap": "round",
  });
});

test("an alpha beside a colour is applied and reported", () => {
  expect(css("color", color("hsl", [0, 0, 100]), { alpha: 0 })).toBe("hsl(0 0% 100% / 0)");
  expect(css("shadow", { color: "#000", alpha: 0.2, offsetX: 0, offsetY: 0 })).toContain("/ 0.2)");
  expect(validateLookPack(packOf("color", "red", { alpha: 0.5 }))).toMatchObject([
    { severity: "warning", code: "token.nonstandard", subject: "t" },
  ]);
});

test("an unknown member of a value is reported", () => {
  const [finding] = validateLookPack(
    packOf("shadow", { color: "red", offsetX: 0, offsetY: 0, z: 1 }),
  );
  expect(finding).toMatchObject({ severity: "warning", message: expect.stringContaining('"z"') });
});

describe("refuses", () => {
  test.for([
    ["color", "fff", "a colour"],
    ["color", "rgb(1px 2 3)", "a colour"],
    ["color", color("cmyk", [0, 0, 0]), "colorSpace"],
    ["color", color("srgb", [255, 0, 0]), "0 to 1"],
    ["color", color("srgb", [1, 0]), "3 components"],
    ["color", color("srgb", [1, 0, 0], 50), "alpha"],
    ["dimension", 12, '"12px"'],
    ["dimension", "8px * 2", "calc"],
    ["dimension", { value: 1, unit: "px;color:red" }, "leave its declaration"],
    ["number", NaN, "a number"],
    ["fontWeight", 1001, "1 to 1000"],
    ["cubicBezier", [2, 0, 0, 1], "from 0 to 1"],
    ["border", { width: "1px", style: "solid" }, "in color"],
    ["typography", { fontFamily: "A", fontSize: "1px", lineHeight: "*a(1)" }, "leave"],
    ["fontFamily", ['A", serif; color: red'], "leave its declaration"],
    ["fontFamily", "</style><script>", "leave its declaration"],
    [undefined, null, "no CSS form"],
    [undefined, { any: "thing" }, "no CSS form"],
    [undefined, "", "empty"],
    [undefined, "red;} body{display:none", "leave its declaration"],
    [undefined, '"</style>"', "leave its declaration"],
    [undefined, "red !important", "leave its declaration"],
    [undefined, "red /*", "leave its declaration"],
    [undefined, "calc(1px", "leave its declaration"],
    [undefined, '"open', "leave its declaration"],
    [undefined, "u\\72l(a.png)", "leave its declaration"],
    [undefined, "URL(a.png)", "load a URL"],
    [undefined, '-webkit-image-set("a.png" 1x)', "load a URL"],
  ])("%s %j", ([type, value, reason]) => {
    expect(validateLookPack(packOf(type, value))).toEqual([
      {
        severity: "error",
        code: "token.invalid",
        subject: "t",
        message: expect.stringContaining(reason as string),
      },
    ]);
    expect(() => css(type, value)).toThrow(reason as string);
  });
});

test("whatever is accepted stays within its own declaration", () => {
  const pieces = [
    ..."\"'\\;{}()[]/*<>!\n ,".split(""),
    "url(",
    "calc(",
    "</style",
    "1px",
    "a",
    "red",
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((all) => all.join(""));
  const type = fc.constantFrom(undefined, "color", "dimension", "fontFamily", "shadow");
  let accepted = 0;
  fc.assert(
    fc.property(type, text, text, ($type, $value, name) => {
      const pack = {
        id: "a",
        name: "A",
        tokens: { [`a${name}`]: { $type, $value }, z: { $value: 1 } },
      };
      if (validateLookPack(pack).length > 0) return;
      accepted++;
      const sheet = toCss(pack);
      expect(sheet).not.toMatch(/<\/|url\(/i);
      expect(postcss.parse(sheet).nodes).toMatchObject([
        { nodes: [{ type: "decl" }, { prop: "--vp-z", value: "1" }] },
      ]);
    }),
    { seed: 1, numRuns: 5000 },
  );
  expect(accepted).toBeGreaterThan(100);
});
