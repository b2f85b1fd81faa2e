import { bridgeScript } from "@allternit/apps-bridge/sources";
import axe from "axe-core";
import weather from "../examples/weather/server.js";
import { appShowing, tool, WRITES } from "./support/apps.js";
import { expect, test } from "./support/demo.js";
import { serveResource } from "./support/foreign-server.js";

/** Shows its state, and counts the notifications that it gets. */
const PROBE = `<output></output><script>
  heard = {};
  addEventListener("message", ({ data }) => { const name = data.method?.split("/").pop(); if (name) heard[name] = (heard[name] ?? 0) + 1; });
  bridge = new AllternitApps.AppsBridge();
  bridge.subscribe(({ status }) => (document.querySelector("output").value = status));
</script>`;
const inView = (view, action, argument?) => view.locator("output").evaluate(action, argument);
const button = (scope, name) => scope.getByRole("button", { name, exact: true });

test.describe("the page", () => {
  for (const theme of ["light", "dark"]) {
    test(`opens on a rendered example, with no axe violation, in ${theme}`, async ({
      page,
      visit,
    }) => {
      const { view } = await visit({ app: weather }, `?theme=${theme}`);
      await expect(view.getByText("Tokyo")).toBeVisible();
      await page.evaluate(axe.source);
      for (const panel of [/^Host$/, /^Messages/]) {
        await page.getByRole("button", { name: panel }).click();
        const { violations } = await page.evaluate(() =>
          window.axe.run({ iframes: false, preload: false }),
        );
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      }
    });
  }

  test("opens on the first View tool's form when there is no example", async ({ page, visit }) => {
    await visit({ app: appShowing(PROBE) });
    await expect(page.getByRole("button", { name: /^show/, expanded: true })).toBeVisible();
    await expect(page.getByRole("main")).toContainText("Fill in the form for show");
  });

  test("runs a tool from its form, an example and raw JSON", async ({ page, visit }) => {
    const { view } = await visit({ app: weather });
    const tools = page.getByRole("navigation");
    await tools.getByLabel("City").fill("Austin");
    await button(tools, "Run").click();
    await expect(view.getByText("31", { exact: true })).toBeVisible();
    await button(tools, "Run").click();
    await expect(page.getByRole("article")).toHaveCount(3);
    await button(tools, 'city: "London"').click();
    await expect(view.getByText("14", { exact: true })).toBeVisible();
    await button(tools, "Edit as JSON").click();
    await tools.getByRole("textbox").fill("{city");
    await button(tools, "Run").click();
    await expect(tools.getByRole("alert")).toContainText("not JSON");
    await tools.getByRole("textbox").fill('{"city":"Mars"}');
    await button(tools, "Run").click();
    await expect(view.getByText("Unknown city: Mars")).toBeVisible();
  });

  test("says what is wrong with a link, and still shows something", async ({ page, visit }) => {
    const { view } = await visit({ app: weather }, "?tool=show_wether");
    await expect(page.getByRole("main").getByRole("alert")).toContainText(
      "The server has: get_temperature, show_weather",
    );
    await expect(view.getByText("Tokyo")).toBeVisible();
  });

  test("shows the View's messages and context as text, and logs each message", async ({
    page,
    open,
  }) => {
    const { view } = await open({ app: appShowing(PROBE) });
    await inView(view, async () => {
      await bridge.sendMessage("<b>Hello</b>");
      for (const text of ["First", "Second"])
        await bridge.updateModelContext({ content: [{ type: "text", text }] });
      await bridge.openLink("https://example.com/a");
    });
    const main = page.getByRole("main");
    await expect(main).toContainText("<b>Hello</b>");
    await expect(main.locator(".context p")).toHaveText("Second");
    await expect(main.getByRole("link")).toHaveAttribute("href", "https://example.com/a");
    await page.getByRole("button", { name: /^Messages/ }).click();
    const reply = page
      .getByRole("listitem")
      .filter({ hasText: /Host\s*ui\/initialize\s*reply in \d+ ms/ });
    await reply.click();
    await expect(reply).toContainText('"protocolVersion": "2026-01-26"');
  });

  test("changes theme, width, locale, time zone and display mode live", async ({ page, open }) => {
    const { view } = await open({ app: appShowing(PROBE) });
    await button(page, "Dark").click();
    await page.getByLabel("Width").selectOption("320 px");
    await page.getByLabel("Locale").selectOption("ar-EG");
    await page.getByLabel("Time zone").selectOption("Asia/Tokyo");
    const context = () =>
      inView(view, () => ({ ...bridge.hostContext, innerWidth, results: heard["tool-result"] }));
    await expect.poll(context).toMatchObject({
      theme: "dark",
      locale: "ar-EG",
      timeZone: "Asia/Tokyo",
      containerDimensions: { maxWidth: 320 },
      innerWidth: 320,
      results: 1,
    });
    await expect(page.frameLocator("iframe").locator("html")).toHaveCSS("color-scheme", "dark");
    await button(page, "Fullscreen").click();
    await expect.poll(context).toMatchObject({ displayMode: "fullscreen", innerWidth: 1280 });
    await button(page, "Exit fullscreen").click();
    await expect.poll(context).toMatchObject({ displayMode: "inline", innerWidth: 320 });
  });

  test("swaps the look pack live, and shows its contrast findings", async ({ page, visit }) => {
    const html = '<allternit-detail from="result"></allternit-detail>';
    const app = appShowing(html, { app: { lookPack: weather.lookPack } });
    const { view } = await visit({ app }, '?tool=show&args={"city":"Oslo"}');
    const card = view.locator("[part=frame]");
    await expect(card).toHaveCSS("border-radius", "12px");
    await page.getByLabel("Look pack").selectOption("None");
    await expect(card).toHaveCSS("border-radius", "10px");
    const pale = {
      id: "pale",
      name: "Pale",
      tokens: {
        color: { $type: "color", surface: { $value: "#eeeeee" }, text: { $value: "#cccccc" } },
      },
    };
    await page.getByLabel("Try a pack").setInputFiles({
      name: "pale.json",
      mimeType: "application/json",
      buffer: Buffer.from(`\uFEFF${JSON.stringify(pale)}`),
    });
    await expect(card).toHaveCSS("background-color", "rgb(238, 238, 238)");
    await expect(page.getByRole("list", { name: "Contrast" })).toContainText("contrast.low");
  });
});

test.describe("the profiles", () => {
  test("minimal has the harshest sandbox and nothing optional, yet forwards tool calls", async ({
    page,
    open,
  }) => {
    const { view } = await open({ app: appShowing(PROBE), profile: "minimal" });
    await expect(page.frameLocator("iframe").locator("iframe")).toHaveAttribute(
      "sandbox",
      "allow-scripts",
    );
    const seen = await inView(view, async () => [
      bridge.hostCapabilities,
      bridge.hostContext.styles,
      await allternit.detect(),
      await bridge.openLink("https://example.com/").catch(({ code }) => code),
      await bridge.requestDisplayMode("fullscreen"),
      (await bridge.callTool("show", { a: 1 })).structuredContent,
    ]);
    expect(seen).toEqual([{}, undefined, false, -32601, "inline", { a: 1 }]);
  });

  const links = {
    terms_url: "https://example.com/",
    refund_url: "https://example.com/",
    support_url: "https://example.com/",
  };
  const session = {
    id: "1",
    currency: "JPY",
    line_items: [{ name: "Tea", quantity: 2, unit_amount_minor: 500 }],
    totals: { subtotal_minor: 1000, tax_minor: 0, total_minor: 1000 },
    merchant: { account_id: "1", name: "Shop" },
    links,
  };
  const CONSENTS = {
    saveArtifact: [
      { title: "Notes", mimeType: "text/plain", content: "" },
      "Notes",
      { address: expect.stringMatching(/^a:\/\/artifact\//) },
      -32000,
    ],
    dispatchAgent: [{ prompt: "Tidy up" }, "Tidy up", { taskId: expect.any(String) }, -32000],
    handoffToComputer: [{ instructions: "Book it" }, "Book it", { accepted: true }, -32000],
    requestCheckout: [
      { session },
      "¥1,000",
      { status: "completed", order: { total_minor: 1000 } },
      { status: "cancelled" },
    ],
    requestSignature: [
      {
        title: "Lease",
        document: { name: "lease.txt", mime_type: "text/plain", data_base64: btoa("abc") },
      },
      "lease.txt",
      { status: "signed", document_sha256: expect.stringMatching(/^ba7816bf/) },
      expect.objectContaining({ status: "declined" }),
    ],
  };

  test("allternit asks for consent to each extension, marked as simulated", async ({
    page,
    open,
  }) => {
    const app = appShowing(PROBE);
    const { view } = await open({ app });
    const call = (name, params) =>
      inView(view, (_, [method, given]) => allternit[method](given).catch(({ code }) => code), [
        name,
        params,
      ]);
    const sheet = page.getByRole("dialog");
    for (const [name, [params, shown, allowed, declined]] of Object.entries(CONSENTS)) {
      const first = call(name, params);
      await expect(sheet).toContainText(shown);
      await expect(sheet).toContainText("Simulated");
      await sheet.getByRole("button").last().click();
      expect(await first).toMatchObject(allowed);
      const second = call(name, params);
      await button(sheet, "Decline").click();
      expect(await second).toEqual(declined);
    }
    expect(await call("openInAci", { url: "https://example.com/" })).toEqual({ opened: true });
    const { toolInfo } = await inView(view, () => new AllternitApps.AppsBridge().connect());
    const { resourceUri } = toolInfo.tool._meta.ui;
    expect(await call("openInAci", { resourceUri })).toEqual({ opened: true });
    expect(await call("openInAci", { resourceUri: app.views[0].uri })).toBe(-32602);
    expect(await call("openInAci", { resourceUri: "ui://other/view.html" })).toBe(-32602);
    expect(await call("saveArtifact", { title: "x".repeat(201), mimeType: "a", content: "" })).toBe(
      -32602,
    );
  });
});

test.describe("the switches", () => {
  for (const [choice, status, input, code] of [
    ["Failed", "error", {}, -32603],
    ["Cancelled", "cancelled", {}, -32800],
    ["Denied", "cancelled", undefined, -32000],
  ] as const) {
    test(`${choice} ends the model's call and the View's without reaching the server`, async ({
      page,
      visit,
    }) => {
      let calls = 0;
      const { view } = await visit({
        app: appShowing(PROBE, {
          show: { handler: () => ({ structuredContent: { calls: ++calls } }) },
        }),
      });
      await page.getByLabel("Next calls").selectOption(choice);
      await button(page, "Run").click();
      await expect(view.locator("output")).toHaveText(status);
      expect(
        await inView(view, async () => [
          bridge.state.input,
          await bridge.callTool("show").catch((error) => error.code),
        ]),
      ).toEqual([input, code]);
      expect(calls).toBe(0);
    });
  }

  test("a slow call leaves the View pending, and can be stopped", async ({ page, visit }) => {
    const { view } = await visit({
      app: appShowing(PROBE, { show: { handler: () => new Promise(() => {}) } }),
    });
    await page.getByLabel("Next calls").selectOption("Slow (3 s)");
    await button(page, "Run").click();
    await expect(view.locator("output")).toHaveText("pending");
    await button(page, "Stop").click();
    await expect(view.locator("output")).toHaveText("cancelled");
  });

  test("the bridge copes with every habit of other hosts at once", async ({ page, open }) => {
    const { view, messages, problems } = await open({
      app: appShowing(PROBE),
      args: { q: "Tokyo" },
    });
    for (const name of [/Stream/, /Repeat/, /Strip/])
      await page.getByRole("switch", { name }).check();
    await expect.poll(() => inView(view, () => heard["tool-result"]).catch(() => 0)).toBe(4);
    messages.length = 0;
    await page.getByRole("switch", { name: /Lose/ }).check();
    await expect
      .poll(() => messages.filter(({ method }) => method === "ui/notifications/tool-result"))
      .toHaveLength(4);
    const [heard, { input, result }] = await inView(view, () => [window.heard, bridge.state]);
    expect(heard["tool-input-partial"]).toBe(4);
    expect([input, result]).toEqual([
      { q: "Tokyo" },
      { content: [{ type: "text", text: "Ran show" }] },
    ]);
    expect(messages.filter(({ method }) => method === "ui/initialize").length).toBeGreaterThan(1);
    expect(problems).toEqual([]);
  });
});

test.describe("resources", () => {
  test("blob content is decoded as UTF-8, and permissions reach the frame", async ({
    page,
    open,
    closing,
  }) => {
    const blob = Buffer.from(
      `<script>${bridgeScript}</script><script>new AllternitApps.AppsBridge()</script><p>東京</p>`,
    ).toString("base64");
    const { url } = await closing(
      serveResource({ blob, _meta: { ui: { permissions: { clipboardWrite: {} } } } }),
    );
    const { view } = await open({ url });
    const features = await view
      .getByText("東京")
      .evaluate(() =>
        ["clipboard-write", "camera"].map((name) => document.featurePolicy.allowsFeature(name)),
      );
    expect(features).toEqual([true, false]);
    await expect(page.locator("iframe")).not.toHaveAttribute(
      "src",
      new RegExp(`^${new URL(page.url()).origin}/`),
    );
  });

  test("a skybridge resource runs through the shim", async ({ open, closing }) => {
    const content = {
      mimeType: "text/html+skybridge",
      text: "<p></p><script>document.querySelector('p').append(openai.toolOutput.word)</script>",
    };
    const { url } = await closing(
      serveResource(content, { "openai/outputTemplate": "ui://raw/view.html" }),
    );
    const { view, problems } = await open({ url, profile: "minimal" });
    await expect(view.getByText("Hello")).toBeVisible();
    expect(problems).toEqual([]);
  });

  test("teardown waits for the View's last call", async ({ open }) => {
    let saved = false;
    const save = tool("save", {
      annotations: WRITES,
      handler: () => ({ structuredContent: { saved: (saved = true) } }),
    });
    const { view, close } = await open({ app: appShowing(PROBE, { tools: [save] }) });
    await inView(view, () => void bridge.onTeardown(() => bridge.callTool("save")));
    await close();
    expect(saved).toBe(true);
  });
});

test.describe("a save", () => {
  const version = (label, handler, annotations?) =>
    appShowing(`<p>${label}</p><allternit-detail from="result"></allternit-detail>`, {
      show: { handler, ...(annotations && { annotations }) },
    });

  test("repaints the View with the same arguments, and a load error leaves it up", async ({
    page,
    visit,
  }) => {
    const { host, view } = await visit(
      { app: version("One", (args) => ({ structuredContent: args })) },
      '?tool=show&args={"city":"Oslo"}',
    );
    await expect(view.getByText("Oslo")).toBeVisible();
    host.reportError("server.ts:3: Unexpected token");
    await expect(page.getByText("server.ts:3")).toBeVisible();
    await expect(view.getByText("One")).toBeVisible();
    host.replace(
      version("Two", ({ city }) => ({ structuredContent: { city: city.toUpperCase() } })),
    );
    await expect(view.getByText("OSLO", { exact: true })).toBeVisible();
    await expect(view.getByText("Two")).toBeVisible();
    await expect(page.getByText("server.ts:3")).toBeHidden();
    await expect(page.locator("iframe")).toHaveCount(1);
  });

  test("never calls a writing tool again", async ({ page, visit }) => {
    let writes = 0;
    const write = () => ({ structuredContent: { receipt: `No. ${++writes}` } });
    const { host, view } = await visit({ app: version("One", write, WRITES) });
    await button(page, "Run").click();
    await expect(view.getByText("No. 1")).toBeVisible();
    host.replace(version("Two", write, WRITES));
    await expect(view.getByText("Two")).toBeVisible();
    await expect(view.getByText("No. 1")).toBeVisible();
    expect(writes).toBe(1);
  });

  test("asks before a repainted View repeats a write of its own", async ({ page, visit }) => {
    let writes = 0;
    const tools = [
      tool("write", {
        annotations: WRITES,
        handler: () => ({ structuredContent: { writes: ++writes } }),
      }),
    ];
    const app = () =>
      appShowing(
        '<script>new AllternitApps.AppsBridge().callTool("write").catch(() => {})</script>',
        { tools },
      );
    const { host } = await visit({ app: app() }, "?tool=show");
    await expect.poll(() => writes).toBe(1);
    host.replace(app());
    await expect(page.getByRole("dialog")).toContainText("write, which may change data");
    expect(writes).toBe(1);
  });
});

test.describe("openView", () => {
  test("shows a given result without calling the tool", async ({ open }) => {
    const app = appShowing('<allternit-detail from="result"></allternit-detail>', {
      show: { handler: () => ({ isError: true }) },
    });
    const { view } = await open({
      app,
      result: { structuredContent: { city: "Lima" } },
      theme: "dark",
    });
    await expect(view.getByText("Lima")).toBeVisible();
    await expect(view.locator("html")).toHaveAttribute("data-theme", "dark");
  });

  test("names the tools when one is unknown or has no View", async ({ open }) => {
    await expect(open({ app: weather, tool: "nope" })).rejects.toThrow(
      "The server has: get_temperature, show_weather",
    );
    await expect(open({ app: weather, tool: "get_temperature" })).rejects.toThrow("has no View");
  });
});
