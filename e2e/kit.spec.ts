import { appTool, defineApp, view, z } from "@allternit/apps-server";
import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { showInOfficialHost } from "./support/official-page.js";

const source = (name) => readFileSync(createRequire(import.meta.url).resolve(name), "utf8");

const text = (said, more = {}) => ({ content: [{ type: "text", text: said }], ...more });
const data = (structuredContent) => ({ content: [], structuredContent });
const numbered = (length, from = 0) =>
  Array.from({ length }, (_, index) => ({ id: from + index, name: `Item ${from + index}` }));

/** The HTML of the first kit. A tool's `view` is an index into the kits. */
function kitHtml(kits, tools = {}, more = {}) {
  const views = kits.map((kit, index) => view({ uri: `ui://kit/${index}`, name: "Kit", kit }));
  const toTool = ([name, { effect = "read", ...options }]) =>
    appTool({
      ...options,
      name,
      title: `Run ${name}`,
      description: name,
      annotations: { readOnlyHint: effect === "read", destructiveHint: effect === "destroy" },
      view: views[options.view],
      handler: () => text(""),
    });
  return defineApp({
    name: "Kit",
    views,
    tools: Object.entries(tools).map(toTool),
    ...more,
  }).viewHtml(views[0]);
}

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

const table = (options) => ({ tag: "allternit-table", path: "rows", ...options });
const action = (tool) => ({ label: tool, tool, args: { id: "id" } });

test.describe("byte budgets", () => {
  const bytes = (kits, tools) =>
    Buffer.byteLength(kitHtml(kits, tools, { lookPack: WEATHER_PACK }));
  const fields = { formats: { total: { currency: "EUR" }, status: "badge" } };

  test("the weather View is at most 36,000 B", () => {
    const kit = {
      tag: "allternit-detail",
      fields: { title: "city", labels: { temperatureC: "Temperature (°C)" } },
    };
    expect(bytes([kit])).toBeLessThanOrEqual(36_000);
  });

  test("a table View is at most 48,000 B", () => {
    expect(bytes([table({ fields })])).toBeLessThanOrEqual(48_000);
  });

  test("a View with actions and all five elements is at most 72,000 B", () => {
    const others = ["card", "detail", "list"];
    const kits = [
      table({ fields, actions: [...others, "edit", "remove"].map(action), more: { tool: "rows" } }),
      ...others.map((name) => ({ tag: `allternit-${name}`, fields })),
      { tag: "allternit-form", submitTool: "save" },
    ];
    const input = { name: z.string(), email: z.email(), count: z.int().min(1) };
    const tools = {
      rows: { view: 0 },
      card: { view: 1 },
      detail: { view: 2 },
      list: { view: 3 },
      edit: { view: 4 },
      save: { effect: "write", input },
      remove: { effect: "destroy" },
    };
    expect(bytes(kits, tools)).toBeLessThanOrEqual(72_000);
  });
});

test.describe("showing a result", () => {
  for (const name of ["card", "detail", "table", "list", "form"]) {
    test(`a ${name} View goes from loading to its data, an error or cancelled`, async ({
      page,
    }) => {
      const shown = name === "form" ? { fields: [{ name: "tokyo" }] } : { city: "Tokyo" };
      const html = kitHtml([{ tag: `allternit-${name}`, path: "a.b" }]);
      const { view, notify } = await open(page, html);
      await expect(view.getByText("Loading…")).toBeAttached();
      await notify("tool-result", data({ a: { b: /table|list/.test(name) ? [shown] : shown } }));
      await expect(view.getByText("Tokyo")).toBeVisible();
      await notify("tool-result", data({ c: 1, d: 2 }));
      await expect(view.getByRole("alert")).toContainText(
        '"a.b", but got an object with the keys: c, d.',
      );
      await notify("tool-result", text("No such city", { isError: true }));
      await expect(view.getByRole("alert")).toContainText("No such city");
      await notify("tool-result", text("Only words"));
      await expect(view.getByText("Only words")).toBeVisible();
      await notify("tool-cancelled", { reason: "Stopped" });
      await expect(view.getByText("Cancelled")).toBeVisible();
    });
  }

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

  test("formats follow the host's locale and time zone as they change", async ({ page }) => {
    const html = kitHtml([{ tag: "allternit-detail", fields: { formats: { at: "datetime" } } }]);
    const context = { locale: "de-DE", timeZone: "Asia/Tokyo" };
    const { view, notify } = await open(page, html, {
      context,
      result: data({ at: "2027-01-01T20:00:00Z" }),
    });
    await expect(view.getByRole("definition")).toHaveText("02.01.2027, 05:00");
    await notify("host-context-changed", { timeZone: "UTC" });
    await expect(view.getByRole("definition")).toHaveText("01.01.2027, 20:00");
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
    await expect(view.locator("[part=frame]")).toHaveCSS("background-color", "rgb(255, 255, 255)");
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
  const rows = (list) => data({ rows: list });

  test("send a link or a message made from the row", async ({ page }) => {
    const actions = [
      { label: "Visit", link: "url" },
      { label: "Ask", message: "About {name} ({id})?" },
    ];
    const result = rows([
      { id: 0, name: "$& {id}", url: "https://example.com/" },
      { url: "javascript:1" },
    ]);
    const { button, sent } = await open(
      page,
      kitHtml([{ ...table({ actions }), tag: "allternit-list" }]),
      { result },
    );
    await expect(button("Visit").last()).toBeDisabled();
    await button("Visit").first().click();
    await button("Ask").first().click();
    await expect
      .poll(() => sent("ui/message"))
      .toMatchObject([{ content: [{ text: "About $& {id} (0)?" }] }]);
    expect(await sent("ui/open-link")).toEqual([{ url: "https://example.com/" }]);
  });

  test("confirm a destructive tool by keyboard, starting on the harmless answer", async ({
    page,
  }) => {
    const html = kitHtml([table({ actions: [action("remove")] })], {
      remove: { effect: "destroy" },
    });
    const { view, button, calls } = await open(page, html, {
      result: rows(numbered(3)),
      answers: { remove: text("Gone.") },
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

  test("say how they ended under their row, wherever a reload moves it", async ({ page }) => {
    const html = kitHtml([table({ actions: [action("star")] })], {
      list: { view: 0 },
      star: { effect: "write" },
    });
    const { view, button } = await open(page, html, {
      result: rows(numbered(3)),
      answers: { star: text("Starred."), list: rows([1, 0, 2].map((id) => numbered(3)[id])) },
    });
    await button("star").first().click();
    await expect(view.locator("tbody tr")).toContainText([
      "Item 1",
      "Item 0",
      "Starred.",
      "Item 2",
    ]);
    await expect(view.getByText("Starred.")).toHaveCount(1);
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

  test("never call a destructive tool without a named argument", async ({ page }) => {
    const html = kitHtml([{ tag: "allternit-card", actions: [action("remove")] }], {
      remove: { effect: "destroy" },
    });
    const { view, button, calls } = await open(page, html, { result: data({ key: 1 }) });
    await button("remove").click();
    await button("Confirm").click();
    await expect(view.getByText("Expected the fields id")).toBeVisible();
    expect(await calls()).toEqual([]);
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
    finish(text("Starred."));
    await expect(view.getByRole("cell").first()).toHaveText("2");
    await expect(button("star").last()).toBeFocused();
    expect(await calls()).toEqual([
      ["star", { id: 0 }],
      ["list", { q: "a" }],
    ]);

    await notify("host-context-changed", { theme: "dark" });
    await expect(view.locator("[part=frame]")).toHaveCSS("background-color", "rgb(24, 24, 27)");
    await expect(view.getByRole("cell").first()).toHaveText("2");
  });

  test("refresh with one of several tools only when the host names it", async ({ page }) => {
    const html = kitHtml([table({ actions: [action("star")] })], {
      all: { view: 0 },
      mine: { view: 0 },
      star: { effect: "write" },
    });
    const answers = { star: text(""), mine: rows(numbered(1, 7)) };
    const { view, button, calls, notify } = await open(page, html, {
      result: rows(numbered(1)),
      answers,
    });
    await button("star").click();
    await expect(view.getByText("may be out of date")).toBeVisible();
    await notify("host-context-changed", {
      toolInfo: { tool: { name: "mine", inputSchema: { type: "object" } } },
    });
    await button("star").click();
    await expect(view.getByText("Item 7")).toBeVisible();
    await expect(view.getByText("may be out of date")).toBeHidden();
    expect((await calls()).map(([name]) => name)).toEqual(["star", "star", "mine"]);
  });

  test("say that a write may have completed when the host times out", async ({ page }) => {
    const html = kitHtml([table({ actions: [action("star")] })], { star: { effect: "write" } });
    const answers = { star: () => Promise.reject(new Error("Request timed out")) };
    const { view, button, sent } = await open(page, html, { result: rows(numbered(1)), answers });
    await button("star").click();
    await expect(view.getByText("The change may have completed")).toBeVisible();
    expect(JSON.stringify(await sent("ui/update-model-context"))).toContain("star timed out");
  });

  test("stay on the screen when a tool with a View fails", async ({ page }) => {
    const html = kitHtml([table({ actions: [action("get")] }), { tag: "allternit-card" }], {
      get: { view: 1 },
    });
    const answers = { get: text("Not found.", { isError: true }) };
    const { view, button } = await open(page, html, { result: rows(numbered(1)), answers });
    await button("get").click();
    await expect(view.getByText("Not found.")).toBeVisible();
    await expect(view.getByRole("table")).toBeVisible();
  });
});

test("Load more appends pages, survives a failure, and is redone by a refresh", async ({
  page,
}) => {
  const html = kitHtml(
    [table({ actions: [action("star")], more: { tool: "list", cursor: "next" } })],
    { list: { view: 0 }, star: { effect: "write" } },
  );
  let failures = 1;
  const list = ({ cursor }) => {
    if (!cursor) return data({ rows: numbered(2), next: "c1" });
    return failures-- > 0 ? text("Busy.", { isError: true }) : data({ rows: numbered(2, 2) });
  };
  const { view, button, calls } = await open(page, html, {
    input: { q: "a" },
    result: list({}),
    answers: { list, star: text("") },
  });
  await button("Load more").click();
  await expect(view.getByText("Busy.")).toBeVisible();
  await button("Load more").click();
  await expect(button("star")).toHaveCount(4);
  await expect(button("Load more")).toBeHidden();
  await button("star").last().click();
  await expect
    .poll(async () => (await calls()).slice(3))
    .toEqual([
      ["list", { q: "a" }],
      ["list", { q: "a", cursor: "c1" }],
    ]);
  await expect(button("star")).toHaveCount(4);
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
        result: text("Fill it in."),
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
      await expect(button("Run save")).toBeFocused();
      await expect(button("Run save")).toBeDisabled();
    });
  }

  test("refuses a number that the browser cannot read, and asks before a destructive tool", async ({
    page,
  }) => {
    const html = kitHtml(kits, { save: { effect: "destroy", input } });
    const { view, button, calls } = await open(page, html, {
      result: data({ name: "a" }),
      answers: { save: text("Wiped.") },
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

test("a form's date and time are on the host's clock, across summer time", async ({ page }) => {
  const html = kitHtml([{ tag: "allternit-form", submitTool: "save" }], {
    save: { effect: "write", input: { at: z.iso.datetime() } },
  });
  const { view, button, calls } = await open(page, html, {
    context: { timeZone: "America/New_York" },
    result: data({ at: "2027-01-01T00:00:00Z" }),
    answers: { save: text("Saved.") },
  });
  await expect(view.getByLabel("At")).toHaveValue("2026-12-31T19:00");
  await view.getByLabel("At").fill("2027-03-14T03:30");
  await button("Run save").click();
  await expect.poll(calls).toEqual([["save", { at: "2027-03-14T07:30:00.000Z" }]]);
});
