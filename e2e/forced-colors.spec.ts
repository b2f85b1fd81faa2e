import { contrastRatio } from "@allternit/look-packs";
import { expect, test } from "@playwright/test";
import { defineApp, view } from "@allternit/apps-server";
import { showInOfficialHost } from "./support/official-page.js";

// A dark palette in a light chat, where the chat's colours suit the page least.
test.use({ forcedColors: "active", colorScheme: "dark", reducedMotion: "reduce" });

const screen = view({
  uri: "ui://test/view.html",
  name: "Test",
  kit: [
    { tag: "allternit-stats", fields: { items: [{ value: "n", change: "n", good: "down" }] } },
    { tag: "allternit-chart", path: "rows", fields: { type: "donut", x: "name", y: "n" } },
    { tag: "allternit-compare", path: "rows", fields: { columns: ["open"] } },
  ],
});
const html = defineApp({ name: "Test", tools: [], views: [screen] }).viewHtml(screen);
const rows = Array.from({ length: 8 }, (_, index) => ({ name: `Row ${index}`, n: 1, open: true }));

test("under forced colours, nothing that a colour said is lost", async ({ page }) => {
  const { view: frame } = await showInOfficialHost(page, html, { context: { theme: "light" } });
  const contrasts = async (selector, property) => {
    await frame.locator(selector).first().waitFor();
    const colors = await frame
      .locator(selector)
      .evaluateAll((all, name) => all.map((each) => getComputedStyle(each)[name]), property);
    return Math.min(...colors.map((color) => contrastRatio(color, "#000")));
  };
  expect(await contrasts(".bone", "backgroundColor")).toBeGreaterThan(3);

  const result = { content: [], structuredContent: { n: 0.1, rows } };
  await page.evaluate((given) => window.view.bridge.sendToolResult(given), result);
  expect(await contrasts("[part=series]", "fill")).toBeGreaterThan(3);
  expect(await contrasts("[part=legend] i", "backgroundColor")).toBeGreaterThan(3);
  expect(await contrasts(".yes svg", "stroke")).toBeGreaterThan(7);
  expect((await frame.getByText("worse").boundingBox()).width).toBeGreaterThan(20);
});
