// What needs a real mouse, keyboard or scrolling. The kit's other flows are tests of components/.

import { z } from "@allternit/apps-server";
import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { action, data, kitHtml, numbered, say, table } from "../components/test/kit-app.js";
import { showInOfficialHost } from "./support/official-page.js";

const source = (name) => readFileSync(createRequire(import.meta.url).resolve(name), "utf8");
const rows = (list) => data({ rows: list });

/** Shows a View. A tool's answer is a result, or a function of its arguments. */
async function open(page, html, { answers = {}, ...options } = {}) {
  const host = await showInOfficialHost(page, html, {
    width: 640,
    input: {},
    ...options,
    callTool: ({ name, arguments: args }) =>
      typeof answers[name] === "function" ? answers[name](args) : answers[name],
  });
  return {
    ...host,
    button: (name) => host.view.getByRole("button", { name, exact: true }),
    calls: async () =>
      (await host.sent("tools/call")).map(({ name, arguments: args }) => [name, args]),
    notify: (method, params) =>
      page.evaluate((message) => window.view.post(message), {
        jsonrpc: "2.0",
        method: `ui/notifications/${method}`,
        params,
      }),
  };
}

test.afterEach(async ({ page }) => {
  expect(await page.evaluate(() => window.view?.problems ?? [])).toEqual([]);
});

const WEATHER_PACK = {
  id: "weather",
  name: "Weather",
  tokens: {
    color: {
      $type: "color",
      surface: { $value: "#ffffff" },
      text: { $value: "#1f1e1d" },
      brand: { $value: "#1f1e1d" },
      "on-brand": { $value: "#ffffff" },
    },
    radius: { card: { $value: "12px" } },
  },
};

test.describe("showing a result", () => {
  test("the handshake is posted before Lit is evaluated", async ({ page }) => {
    const spy = `<script>
      const target = parent;
      window.parent = { postMessage: (message) => target.postMessage({ ...message, lit: "litHtmlVersions" in window }, "*") };
    </script>`;
    const html = kitHtml([table()]).replace("<body>", `<body>${spy}`);
    const { messages } = await open(page, html, { connect: false });
    await expect
      .poll(async () => (await messages())[0])
      .toMatchObject({ method: "ui/initialize", lit: false });
  });

  test("a light-only look pack stays readable in a dark host, in every kind of control", async ({
    page,
  }) => {
    const kit = table({ fields: { formats: { name: "badge" } }, actions: [action("remove")] });
    const html = kitHtml([kit], { remove: { effect: "destroy" } }, { lookPack: WEATHER_PACK });
    const variables = {
      "--color-text-secondary": "#ddd",
      "--color-text-danger": "#fcc",
      "--color-background-secondary": "#222",
    };
    const { view, button } = await open(
      page,
      `${html}<script>${source("axe-core/axe.min.js")}</script>`,
      {
        context: { theme: "dark", styles: { variables } },
        result: data({ rows: numbered(12) }),
      },
    );
    await button("remove").first().click();
    await expect(view.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    const found = await view
      .locator("allternit-table")
      .evaluate(async (element) => (await window.axe.run(element)).violations);
    expect(found).toEqual([]);
  });
});

test.describe("the script tag", () => {
  const script = `<!doctype html><script>${source("@allternit/apps-ui/allternit-ui.js").replaceAll("<!--", "\\x3C!--")}</script>`;
  const card = `<allternit-card data='{"name":"Docs","url":"https://example.com/"}' fields='{"url":"url"}'></allternit-card>`;

  test("with one element makes a whole View, even when loaded twice", async ({ page }) => {
    const html = `${script}${script}<allternit-list from="result" path="names"></allternit-list>`;
    const { view, sent } = await open(page, html, { result: data({ names: ["Oslo", "Lima"] }) });
    await expect(view.getByRole("listitem")).toHaveText(["Oslo", "Lima"]);
    expect(await sent("ui/initialize")).toHaveLength(1);
  });

  test("opens links through the host once the page is connected", async ({ page }) => {
    const { view, sent } = await open(
      page,
      `${script}${card}<script>new AllternitApps.AppsBridge()</script>`,
    );
    await expect.poll(() => sent("ui/notifications/initialized")).toHaveLength(1);
    await view.getByRole("link").click();
    await expect.poll(() => sent("ui/open-link")).toEqual([{ url: "https://example.com/" }]);
  });

  test("follows a host's locale that comes after the first render", async ({ page }) => {
    const detail = `<allternit-detail data='{"n":1234.5}' fields='{"formats":{"n":"number"}}'></allternit-detail>`;
    const { view } = await open(
      page,
      `${script}${detail}<script>new AllternitApps.AppsBridge()</script>`,
      {
        connect: false,
        context: { locale: "de-DE" },
      },
    );
    await expect(view.getByText("1,234.5")).toBeVisible();
    await page.evaluate(() => window.view.connect());
    await expect(view.getByText("1.234,5")).toBeVisible();
  });

  test("posts nothing from a page that does not ask for a host", async ({ page }) => {
    const html = `${script}${card}<script>onload = () => setTimeout(() => parent.postMessage("idle", "*"), 50)</script>`;
    const { view, messages } = await open(page, html, { connect: false });
    await expect(view.getByRole("link")).toBeVisible();
    await expect.poll(messages).toEqual(["idle"]);
  });
});

test.describe("actions", () => {
  test("confirm a destructive tool by keyboard, starting on the harmless answer", async ({
    page,
  }) => {
    const html = kitHtml([table({ actions: [action("remove")] })], {
      remove: { effect: "destroy" },
    });
    const { view, button, calls } = await open(page, html, {
      result: rows(numbered(3)),
      answers: { remove: say("Gone.") },
    });
    await button("remove").nth(1).dblclick();
    await button("remove").nth(1).press("Enter");
    await expect(button("Not now")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(button("remove").nth(1)).toBeFocused();
    expect(await calls()).toEqual([]);
    for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
    await expect(view.getByText("Gone.")).toBeVisible();
    expect(await calls()).toEqual([["remove", { id: 1 }]]);
  });

  test("ask in full view, however far a wide table is scrolled", async ({ page }) => {
    const html = kitHtml([table({ actions: [action("remove")] })], {
      remove: { effect: "destroy" },
    });
    const wide = Object.fromEntries(numbered(16).map(({ id }) => [`day${id}`, "2027-01-01"]));
    const { view, button } = await open(page, html, { result: rows([{ id: 0, ...wide }]) });
    await button("remove").click();
    for (const left of [0, 300, 10_000]) {
      await view.locator(".scroller").evaluate((scroller, x) => scroller.scrollTo(x, 0), left);
      await expect(view.getByRole("group")).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("run once while pending, and keep the focus on their row as rows move", async ({ page }) => {
    let finish;
    const answers = {
      star: () => new Promise((resolve) => (finish = resolve)),
      list: rows(numbered(3).reverse()),
    };
    const html = kitHtml([table({ actions: [action("star")] })], {
      list: { view: 0 },
      star: { effect: "write" },
    });
    const { view, button, calls, notify } = await open(page, html, {
      input: { q: "a" },
      result: rows(numbered(3)),
      answers,
    });
    await button("star").first().click();
    await page.keyboard.press("Enter");
    await expect.poll(() => finish).toBeDefined();
    finish(say("Starred."));
    await expect(view.getByRole("cell").first()).toHaveText("2");
    await expect(button("star").last()).toBeFocused();
    expect(await calls()).toEqual([
      ["star", { id: 0 }],
      ["list", { q: "a" }],
    ]);

    await notify("host-context-changed", { theme: "dark" });
    await expect(view.locator("body")).toHaveCSS("background-color", "rgb(24, 24, 27)");
    await expect(view.getByRole("cell").first()).toHaveText("2");
  });

  test("open a row on a click anywhere or Enter, but not on a drag that selects its text", async ({
    page,
  }) => {
    const kits = [
      table({ actions: [action("get", { primary: true })] }),
      { tag: "allternit-detail" },
    ];
    const { view, button, calls } = await open(page, kitHtml(kits, { get: { view: 1 } }), {
      result: rows(numbered(3)),
      answers: { get: data },
    });
    const cell = view.getByText("Item 1");
    await cell.click();
    await expect(button("Back")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(button("get: Item 1")).toBeFocused();
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await expect(button("Back")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(button("get: Item 2")).toBeFocused();
    // A drag straight after Back sometimes selects nothing. That one is let go away from the row.
    await expect(async () => {
      await page.mouse.move(0, 0);
      await page.mouse.up();
      await cell.hover({ position: { x: 1, y: 8 } });
      await page.mouse.down();
      await cell.hover({ position: { x: 30, y: 8 } });
      expect(await cell.evaluate(() => String(getSelection()))).not.toBe("");
    }).toPass({ timeout: 5000 });
    await page.mouse.up();
    expect(await calls()).toEqual([
      ["get", { id: 1 }],
      ["get", { id: 2 }],
    ]);
  });
});

test("tabs are chosen with the arrow keys, Home and End", async ({ page }) => {
  const blocks = ["A", "B", "C"].map((heading) => table({ heading }));
  const { view } = await open(page, kitHtml([{ tag: "allternit-tabs", blocks }]), {
    result: rows(numbered(1)),
  });
  await view.getByRole("tab", { name: "A" }).focus();
  for (const [key, name] of Object.entries({
    ArrowLeft: "C",
    Home: "A",
    ArrowRight: "B",
    End: "C",
  })) {
    await page.keyboard.press(key);
    await expect(view.getByRole("tab", { name, selected: true })).toBeFocused();
    await expect(view.getByRole("tabpanel")).toHaveAccessibleName(name);
  }
});

test("at 320 px, Next page and Back leave the user's place on screen", async ({ page }) => {
  await page.setViewportSize({ width: 340, height: 400 });
  const kits = [table({ actions: [action("get")] }), { tag: "allternit-detail" }];
  const tall = numbered(30).map((row) => ({ ...row, note: "A line of some length. ".repeat(2) }));
  const { view, button } = await open(page, kitHtml(kits, { get: { view: 1 } }), {
    width: 320,
    result: rows(tall),
    answers: { get: data },
  });
  /** Measured in the chat, once the frame fits the View. */
  const inSight = (target) =>
    expect(async () => {
      const { height } = await view.locator("html").boundingBox();
      expect((await page.locator("iframe").boundingBox()).height).toBeCloseTo(height, -1);
      const { y } = await target.boundingBox();
      expect(y).toBeGreaterThanOrEqual(-1);
      expect(y).toBeLessThan(390);
    }).toPass({ timeout: 15_000 });
  await button("Next page").press("Enter");
  await inSight(view.getByText("Item 10"));
  await button("get").last().press("Enter");
  await inSight(button("Back"));
  await page.keyboard.press("Enter");
  await expect(button("get").last()).toBeFocused();
  await inSight(button("get").last());
});

test.describe("a form View", () => {
  const input = { name: z.string().regex(/^[a-z]+$/i), count: z.number().optional() };
  const kits = [
    { tag: "allternit-form", submitTool: "save", strings: { back: "Zurück" } },
    { tag: "allternit-detail", strings: { back: "Zurück" } },
  ];

  for (const sandbox of ["allow-scripts", "allow-scripts allow-forms"]) {
    test(`submits once on Enter under "${sandbox}", and tells the model nothing typed`, async ({
      page,
    }) => {
      const html = kitHtml(kits, { save: { effect: "write", input, view: 1 } });
      const answers = { save: (args) => data(args) };
      const { view, button, calls, sent, notify } = await open(page, html, {
        sandbox,
        result: say("Fill it in."),
        answers,
      });
      await view.getByLabel("Name").pressSequentially("Secret");
      await notify("tool-result", data({ name: "prefilled", count: 3 }));
      await expect(view.getByLabel("Count")).toHaveValue("3");
      await page.keyboard.press("Enter");
      await expect(view.getByRole("definition")).toHaveText(["Secret", "3"]);
      await expect(button("Zurück")).toBeFocused();
      expect(await calls()).toEqual([["save", { name: "Secret", count: 3 }]]);
      expect(JSON.stringify(await sent("ui/update-model-context"))).toMatch(
        /^(?!.*Secret).*save succeeded/,
      );
      await button("Zurück").click();
      await expect(view.getByLabel("Name")).toBeFocused();
      await expect(button("Run save")).toBeDisabled();
    });
  }

  test("refuses a number that the browser cannot read, and asks before a destructive tool", async ({
    page,
  }) => {
    const html = kitHtml(kits, { save: { effect: "destroy", input } });
    const { view, button, calls } = await open(page, html, {
      result: data({ name: "a" }),
      answers: { save: say("Wiped.") },
    });
    await view.getByLabel("Count").pressSequentially("1e");
    await button("Run save").click();
    await expect(view.getByLabel("Count")).toHaveAccessibleDescription("Enter a number.");
    await page.keyboard.press("End");
    await page.keyboard.type("3\n");
    await expect(button("Not now")).toBeFocused();
    expect(await calls()).toEqual([]);
    await button("Confirm").click();
    await expect(view.getByText("Wiped.")).toBeVisible();
    expect(await calls()).toEqual([["save", { name: "a", count: 1000 }]]);
  });
});
