import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inspect } from "../../../test/folder.js";
import { validateLookPack } from "../../index.js";
import { compute } from "./studio-math.js";

const t = (type, value, more = {}) => ({ type, value, ...more });
const modified = (value, modify) =>
  t("color", value, { $extensions: { "studio.tokens": { modify } } });
const base = {
  four: t("dimension", "4"),
  rem: t("sizing", "1rem"),
  half: t("opacity", "50%"),
  ink: t("color", "#204060"),
  veil: t("color", "rgba({ink}, 0.3)"),
  heavy: t("fontWeights", "Bold Italic"),
};
const one = (x) => inspect({ "tokens.json": { global: { ...base, x }, $themes: [] } });

describe("values", () => {
  test.for([
    [t("spacing", 8), "8px"],
    [t("spacing", "{four} * {four}"), "16px"],
    [t("spacing", "{four} {four}*2 -{four} 0"), "4px 8px -4px 0px"],
    [t("spacing", "({four} + 2) * 2 {rem} / 2"), "12px 0.5rem"],
    [t("spacing", "{rem} * {four}"), "4rem"],
    [t("spacing", "{rem} + 2px"), "calc(1rem + 2px)"],
    [t("spacing", "100%-{four}px"), "calc(100% - 4px)"],
    [t("spacing", "8px + {four}"), "12px"],
    [t("spacing", "calc({four} * 2)"), "8px"],
    [t("sizing", "clamp({rem}, 2vw + 1px, 3rem)"), "clamp(1rem, 2vw + 1px, 3rem)"],
    [t("sizing", "100% / 12 * 3"), "25%"],
    [t("sizing", "50% / 2"), "25%"],
    [t("opacity", "{half} * {half}"), "0.25"],
    [t("sizing", "auto"), "auto"],
    [t("borderRadius", "max({four}, 6)"), "6px"],
    [t("borderWidth", "clamped(lerp(0.5, 2, {four}), 0, 2.5)"), "2.5px"],
    [t("fontSizes", "roundTo(16*1.25^3)"), "31px"],
    [t("fontSizes", "roundTo({rem} * 1.25^2, 2)"), "1.56rem"],
    [t("lineHeights", "140%"), "1.4"],
    [t("lineHeights", "24"), "24px"],
    [t("lineHeights", "16 * 150%"), "24px"],
    [t("lineHeights", "1.5"), "1.5"],
    [t("lineHeights", "24px / 16px"), "1.5"],
    [t("lineHeights", "AUTO"), "normal"],
    [t("letterSpacing", "-1.1%"), "-0.011em"],
    [t("letterSpacing", "0.5"), "0.5px"],
    [t("opacity", "{half} / 2"), "0.25"],
    [t("number", "{four} * 100"), "400"],
    [t("other", "{four} * 100"), "400"],
    [t("fontWeights", "Semi Bold"), "600"],
    [t("fontWeights", "Halbfett"), "600"],
    [t("fontFamilies", "Open Sans, serif"), '"Open Sans", serif'],
    [t("textCase", "UPPER"), "uppercase"],
    [t("text", 'Don\'t "save" <b>!'), String.raw`"Don't \"save\" \3c b>!"`],
    [t("boolean", "true"), "true"],
    [t("cubicBezier", "0.4, 0, 0.2, 1"), "cubic-bezier(0.4, 0, 0.2, 1)"],
    [t("color", "rgba({ink}, {half})"), "rgb(32 64 96 / 0.5)"],
    [t("color", "rgba({veil}, 0.15)"), "rgb(32 64 96 / 0.15)"],
    [t("color", "rgba(1, 2, 3, 0.5)"), "rgba(1, 2, 3, 0.5)"],
    [
      t("color", "linear-gradient(0deg, {ink} 0%, rgba(#fff, 0) 100%)"),
      "linear-gradient(0deg, #204060 0%, rgb(255 255 255 / 0) 100%)",
    ],
    [modified("{ink}", { type: "alpha", value: "0.25", space: "srgb" }), "rgb(32 64 96 / 0.25)"],
    [modified("{ink}", { type: "alpha", value: 0.25, space: "lch" }), "rgb(32 64 96 / 0.25)"],
    [modified("#888", { type: "alpha", value: "{half}", space: "hsl" }), "rgb(136 136 136 / 0.5)"],
    [modified("{ink}", { type: "darken", value: "1 / 2", space: "srgb" }), "#102030"],
    [modified("#ff0000", { type: "lighten", value: "0.2", space: "hsl" }), "#ff3333"],
    [modified("#000", { type: "lighten", value: "0.5", space: "lch" }), "#777777"],
    [modified("#000", { type: "mix", value: "0.5", space: "srgb", color: "{ink}" }), "#102030"],
    [t("border", { color: "{ink}", width: "{four} / 2", style: "dashed" }), "2px dashed #204060"],
    [
      t("boxShadow", [
        { x: 1, y: "{four}", blur: "2", spread: "", color: "{veil}", type: "dropShadow" },
        { x: 0, y: -1, blur: 0, spread: 0, color: "#000", $type: "innerShadow" },
      ]),
      "1px 4px 2px 0px rgb(32 64 96 / 0.3), inset 0px -1px 0px 0px #000",
    ],
    [
      t("typography", {
        fontFamily: "Inter",
        fontWeight: "{heavy}",
        fontSize: "{four} * 4",
        lineHeight: "150%",
        paragraphSpacing: "",
      }),
      "italic 700 16px/1.5 Inter",
    ],
  ])("%j is %s", async ([token, css]) => {
    const { light, said } = await one(token);
    expect([light.x, said]).toEqual([css, []]);
  });

  test("a composition and a slanted weight get a variable for each part", async () => {
    const { light } = await one(
      t("composition", { fill: "{ink}", paddingTop: "{four}", itemSpacing: 2 }),
    );
    expect(light).toMatchObject({
      "x-fill": "#204060",
      "x-paddingtop": "4px",
      "x-itemspacing": "2px",
    });
    expect(light).toMatchObject({ heavy: "700", "heavy-style": "italic" });
  });

  test("an alias takes its target's modified colour", async () => {
    const glass = modified("#000", { type: "alpha", value: "0.25", space: "srgb" });
    const { light } = await inspect({ "t.json": { glass, x: t("color", "{glass}") } });
    expect(light.x).toBe("rgb(0 0 0 / 0.25)");
  });

  test.for([
    [t("spacing", "{rem} + {four}"), "error", "a unit"],
    [t("spacing", "{four} / 0"), "error", "cannot be computed"],
    [t("spacing", "double({four})"), "error", "cannot be computed"],
    [t("spacing", "16px * 150%"), "error", "cannot be computed"],
    [t("spacing", "clamp({four}, 2vw, 3rem)"), "error", "cannot be computed"],
    [t("spacing", "{x} * 2"), "error", "alias cycle"],
    [t("opacity", "50"), "error", "from 0 to 1"],
    [t("color", "rgba({ink}, 25)"), "error", "from 0 to 1"],
    [modified("{ink}", { type: "blur", value: "0.2", space: "srgb" }), "error", "modifier's type"],
    [modified("{ink}", { type: "mix", value: "0.2", space: "srgb" }), "error", "expected a colour"],
    [modified("{ink}", { type: "alpha", value: "{gone}", space: "srgb" }), "error", "gone is not"],
    [modified("var(--a)", { type: "alpha", value: "0.2", space: "srgb" }), "error", "plain colour"],
    [t("asset", "https://acme.example/logo.png"), "warning", "is left out"],
    [t("fontWeights", "Condensed Extra Bold"), "warning", "only the weight"],
  ] as const)("%j is a finding that names its file", async ([token, severity, reason]) => {
    const pattern = new RegExp(`^${severity}: x \\(.*tokens.json\\): .*${reason}`);
    expect((await one(token)).said).toEqual([expect.stringMatching(pattern)]);
  });

  test.for([
    [t("spacing", "16 * 50%"), "8px", "8px, and not 800%"],
    [t("fontSizes", "{four} * 150%"), "6px", "6px, and not 600%"],
    [t("spacing", "{four} / 50%"), "8px", "8px, and not 800%"],
    [t("sizing", "3 * 25%"), "75%", "75%, and not 0.75px"],
    [t("letterSpacing", "16 * 2%"), "0.32em", "32%, and not 0.32px"],
  ] as const)(
    "%j could mean two things, and is %s with a finding",
    async ([token, css, reading]) => {
      const { light, said } = await one(token);
      expect([light.x, said]).toEqual([css, [expect.stringContaining(`is read as ${reading}`)]]);
    },
  );

  test("sums agree with JavaScript, however they are spaced", () => {
    const number = fc.integer({ min: 1, max: 99 });
    fc.assert(
      fc.property(number, number, number, fc.constantFrom("", " "), (a, b, c, space) => {
        const sum = [`(${a}rem`, "-", `${b}rem)`, "*", c].join(space);
        expect(compute(`${sum} -${a}`)).toEqual([`${(a - b) * c}rem`, -a]);
      }),
      { seed: 1 },
    );
  });
});

describe("sets and themes", () => {
  const colors = (bg) => ({ bg: t("color", bg), fg: t("color", "{grey}") });
  const sets = {
    core: { grey: t("color", "#888"), unit: t("dimension", "4") },
    "mode/day": colors("#fff"),
    "mode/night": colors("#000"),
    tight: { unit: t("dimension", "2") },
    parts: { card: t("color", "{bg}"), gap: t("spacing", "{unit} * 2") },
  };
  const theme = (group, name, selectedTokenSets) => ({ id: name, group, name, selectedTokenSets });
  const $themes = [
    theme("Mode", "Dark", { "mode/night": "enabled", parts: "enabled", core: "source" }),
    theme("Mode", "Light", { "mode/day": "enabled", "mode/night": "disabled", parts: "enabled" }),
    theme("Density", "Roomy", { core: "enabled" }),
    theme("Density", "Tight", { tight: "enabled", core: "enabled" }),
  ];
  const $metadata = { tokenSetOrder: Object.keys(sets) };
  const withDollars = (value) => JSON.stringify(value).replace(/"(type|value)":/g, '"$$$1":');
  const asFolder = Object.fromEntries(
    Object.entries({ ...sets, $themes, $metadata }).map(([name, each]) => [`${name}.json`, each]),
  );

  test.for([
    ["one file", { "tokens.json": { ...sets, $themes, $metadata } }],
    ["one file with DTCG's keys", { "tokens.json": withDollars({ ...sets, $themes, $metadata }) }],
    ["a folder", asFolder],
  ])("%s fills both modes, and takes an input", async ([, files]) => {
    const { pack, format, light, dark, said } = await inspect(files, {
      inputs: { density: "tight" },
    });
    expect([format, said, validateLookPack(pack)]).toEqual(["Tokens Studio", [], []]);
    expect(light).toEqual({
      grey: "#888",
      unit: "2px",
      bg: "#fff",
      fg: "#888",
      card: "#fff",
      gap: "4px",
    });
    expect(dark).toEqual({ ...light, bg: "#000", card: "#000" });
    expect(Object.keys(pack.dark)).toEqual(["bg", "card"]);
  });

  test("a theme that was picked for want of an input is named, with the flag", async () => {
    const { light, said } = await inspect(asFolder);
    expect(light.gap).toBe("8px");
    expect(said).toEqual([
      expect.stringMatching(/^warning: .*uses Roomy.*--input "Density=Tight"/),
    ]);
  });

  test.for([
    [{ mode: "Dusk" }, "Its contexts are Dark, Light"],
    [{ brand: "a" }, 'no input "brand". Use Mode, Density'],
  ])("the input %j is refused", async ([inputs, reason]) => {
    expect((await inspect(asFolder, { inputs })).said).toContainEqual(
      expect.stringContaining(reason),
    );
  });

  test("a set that is missing, and one that no theme uses, are findings", async () => {
    const $themes = [theme(undefined, "Only", { core: "enabled", gone: "enabled" })];
    const { said } = await inspect({ "t.json": { core: sets.core, tight: sets.tight, $themes } });
    expect(said).toEqual([expect.stringContaining('"gone"'), expect.stringContaining('"tight"')]);
  });

  test("without themes, sets named light and dark are the modes, and a rival is left out", async () => {
    const document = {
      core: sets.core,
      light: colors("#fff"),
      dark: colors("#000"),
      plum: colors("#a0a"),
      parts: sets.parts,
    };
    const { light, dark, said } = await inspect({ "t.json": document });
    expect([light.card, dark.card]).toEqual(["#fff", "#000"]);
    expect(said).toEqual([expect.stringContaining("leaves out plum")]);
    expect((await inspect({ "t.json": document }, { inputs: { theme: "plum" } })).light.card).toBe(
      "#a0a",
    );
  });

  test("a dark set of a few overrides applies in dark mode alone", async () => {
    const document = {
      dark: { ink: t("color", "#fff") },
      global: base,
      $metadata: { tokenSetOrder: ["dark", "global"] },
    };
    const { light, dark } = await inspect({ "t.json": document });
    expect([light.veil, dark.veil]).toEqual(["rgb(32 64 96 / 0.3)", "rgb(255 255 255 / 0.3)"]);
  });

  test("groups are not taken for sets", async () => {
    const { light } = await inspect({
      "t.json": { gap: { s: t("spacing", 4) }, round: { s: t("borderRadius", 2) } },
    });
    expect(light).toEqual({ "gap-s": "4px", "round-s": "2px" });
  });

  test("a file that may be another tool's says how its bare lengths were read", async () => {
    const { said } = await inspect({ "t.json": { gap: t("dimension", 1) } });
    expect(said).toEqual([expect.stringContaining("its bare lengths are px")]);
  });
});
