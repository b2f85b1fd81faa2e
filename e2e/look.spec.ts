import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineApp, view } from "@allternit/apps-server";
import { contrastRatio, toCss, toCssVariables } from "@allternit/look-packs";
import { loadLookPack } from "@allternit/look-packs/build";
import { expect, test } from "@playwright/test";
import harbor from "../examples/branded/server.js";
import { compilePack } from "../look-packs/src/compile.js";
import { showInOfficialHost } from "./support/official-page.js";

const resolverOf = (system) =>
  fileURLToPath(new URL(`../node_modules/dtcg-examples/${system}.resolver.json`, import.meta.url));

/** The CSS property that takes each type. */
const PROPERTIES = {
  color: "color",
  dimension: "margin-top",
  duration: "transition-delay",
  number: "opacity",
  fontFamily: "font-family",
  fontWeight: "font-weight",
  cubicBezier: "transition-timing-function",
  strokeStyle: "border-style",
  border: "border",
  transition: "transition",
  shadow: "box-shadow",
  gradient: "background-image",
  typography: "font",
};
const MEMBER = /(font-family|font-size|font-weight|line-height|letter-spacing)$/;

/** The variables that Chromium did not get from the stylesheet, or refuses for their type. */
async function refusedBy(page, pack) {
  const modes = compilePack(pack);
  await page.setContent(`<style>${toCss(pack, { selector: ":root" })}</style>`);
  const refused = [];
  for (const theme of ["light", "dark"] as const) {
    const cases = [...modes[theme]].map(([name, { css, source }]) => [
      name,
      css,
      source ? PROPERTIES[source.type] : MEMBER.exec(name)?.[1],
    ]);
    expect(cases.length).toBeGreaterThan(5);
    const found = await page.evaluate(
      ([theme, json]) => {
        document.documentElement.dataset.theme = theme;
        const style = getComputedStyle(document.documentElement);
        return JSON.parse(json).filter(
          ([name, css, property]) =>
            style.getPropertyValue(name) !== css || (property && !CSS.supports(property, css)),
        );
      },
      [theme, JSON.stringify(cases)],
    );
    refused.push(...found);
  }
  return refused;
}

function everyInput({ modifiers = {} }) {
  return Object.entries(modifiers).reduce(
    (inputs, [name, { contexts }]) =>
      inputs.flatMap((input) => Object.keys(contexts).map((each) => ({ ...input, [name]: each }))),
    [{}],
  );
}

for (const system of [
  "adobe-spectrum",
  "figma-sds",
  "github-primer",
  "ibm-carbon",
  "microsoft-fluent",
  "shopify-polaris",
]) {
  test(`Chromium accepts every value of ${system} in every theme`, async ({ page }) => {
    for (const inputs of everyInput(JSON.parse(readFileSync(resolverOf(system), "utf8")))) {
      const pack = await loadLookPack(resolverOf(system), { inputs });
      expect(await refusedBy(page, pack), JSON.stringify(inputs)).toEqual([]);
    }
  });
}

test("Chromium accepts Apple's values once the omitted set is loaded", async ({ page }) => {
  const files = "apple-hig/{color/light,font/design,font/textStyle/large}.tokens.json";
  const pack = await loadLookPack(
    resolverOf("apple-hig").replace("apple-hig.resolver.json", files),
  );
  expect(await refusedBy(page, pack)).toEqual([]);
});

test("Chromium accepts the types that those systems lack", async ({ page }) => {
  const style = { dashArray: ["2px", "4px"], lineCap: "round" };
  const tokens = {
    dashes: { $type: "strokeStyle", $value: style },
    edge: { $type: "border", $value: { color: "red", width: "1px", style: "{dashes}" } },
    flat: { $type: "gradient", $value: [{ color: "red", position: 0.5 }] },
    font: { $type: "fontFamily", $value: ["3 Of 9", "ヒラギノ角ゴ", "O'Neill", "serif"] },
  };
  expect(await refusedBy(page, { id: "a", name: "A", tokens })).toEqual([]);
});

test("a colour in any space has the contrast of the pixel that Chromium paints", async ({
  page,
}) => {
  const spaces = {
    ...Object.fromEntries(
      ["srgb", "srgb-linear", "display-p3", "a98-rgb", "prophoto-rgb", "rec2020"]
        .concat("xyz-d50", "xyz-d65")
        .map((space) => [space, [0.3, 0.25, 0.6]]),
    ),
    hsl: [200, 80, 30],
    hwb: ["none", 10, 40],
    lab: [40, 90, -90],
    lch: [40, 50, 140],
    oklab: [0.5, 0.1, -0.1],
    oklch: [0.6, 0.35, 150],
  };
  for (const [colorSpace, components] of Object.entries(spaces)) {
    const css = toCssVariables({ c: { $value: { colorSpace, components, alpha: 0.9 } } })["--vp-c"];
    const pixel = await page.evaluate((color) => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      for (const fill of ["white", color]) {
        canvas.fillStyle = fill;
        canvas.fillRect(0, 0, 1, 1);
      }
      return `rgb(${canvas.getImageData(0, 0, 1, 1).data.slice(0, 3).join(" ")})`;
    }, css);
    expect(contrastRatio(css, "white") / contrastRatio(pixel, "white"), css).toBeCloseTo(1, 1);
  }
});

test("the branded app wears its brand, and follows the host into dark", async ({ page }) => {
  const { view, problems } = await showInOfficialHost(page, harbor.viewHtml(harbor.views[0]), {
    context: { theme: "light" },
    result: { structuredContent: { shipments: [{ to: "Halifax" }] } },
  });
  const cell = view.getByText("Halifax");
  await expect(cell).toHaveCSS("color", "oklch(0.22 0.055 256)");
  await page.evaluate(() => window.view.bridge.sendHostContextChange({ theme: "dark" }));
  await expect(cell).toHaveCSS("color", "oklch(0.962 0.013 240)");
  await expect(cell).toHaveCSS("color-scheme", "dark");
  expect(await problems()).toEqual([]);
});

test("a kit View carries only the variables it reads, however large the pack", async () => {
  const roles = { "color.surface": "bgColor.default", "color.text": "fgColor.default" };
  const lookPack = await loadLookPack(resolverOf("github-primer"), { roles });
  const card = view({ uri: "ui://a/card.html", name: "Card", kit: { tag: "allternit-detail" } });
  const html = defineApp({ name: "A", tools: [], views: [card], lookPack }).viewHtml(card);
  const declared = new Set(html.match(/--vp-[\w-]+(?=:)/g));
  expect(declared).toContain("--vp-color-surface");
  expect(declared.size).toBeLessThanOrEqual(15);
});
