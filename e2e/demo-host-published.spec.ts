import { expect, test } from "./support/demo.js";
import { serveMcp } from "./support/foreign-server.js";

async function tellsTheTime(view) {
  const time = view.getByText(/^\d{4}-\d\d-\d\dT/);
  const first = await time.textContent();
  await view.getByRole("button", { name: "Get Server Time" }).click();
  await expect(time).not.toHaveText(first);
}

const EXAMPLES = {
  "server-basic-vanillajs": tellsTheTime,
  "server-basic-react": tellsTheTime,
  async "server-budget-allocator"(view) {
    await expect(view.getByText(/Allocated: \$100,000/)).toBeVisible();
    await view.getByRole("slider").first().fill("90");
    await expect(view.getByText(/Over/)).toBeVisible();
  },
  async "server-cohort-heatmap"(view) {
    await expect(view.getByText("M1", { exact: true })).toBeVisible();
    const before = await view.locator("body").innerText();
    await view.getByRole("combobox").first().selectOption("revenue");
    await expect.poll(() => view.locator("body").innerText()).not.toBe(before);
    await expect(view.getByText("M1", { exact: true })).toBeVisible();
  },
};

for (const [name, use] of Object.entries(EXAMPLES)) {
  test(`${name} renders and responds unmodified`, async ({ page, visit, closing }) => {
    const { createServer } = await import(`@modelcontextprotocol/${name}`);
    const { view } = await visit({ url: (await closing(serveMcp(createServer))).url });
    await page.getByRole("navigation").getByRole("button", { name: "Run" }).click();
    await use(view);
    await expect(page.getByRole("list", { name: "Problems" }).locator(".danger")).toHaveCount(0);
  });
}
