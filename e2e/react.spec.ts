import { expect } from "@playwright/test";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundlePage } from "../cli/dist/app/bundle-page.js";
import { Folder, repo } from "../cli/test/folder.js";
import { appShowing, loadExample } from "./support/apps.js";
import { test } from "./support/demo.js";
import { showInOfficialHost } from "./support/official-page.js";

const served = (app) => app.viewHtml(app.views[0]);
const pageAt = async (path) => served(appShowing(await bundlePage(path, () => {})));
const data = (structuredContent) => ({ content: [], structuredContent });
const refusal = (text) => ({ isError: true, content: [{ type: "text", text }] });
const STORES = { serverTools: {}, viewState: { maxBytes: 4096 } };

/** Shows a page whose calls wait until the test answers them, in any order. */
async function showHeld(page, html, options = {}) {
  const calls = [];
  const callTool = (params) => new Promise((answer) => calls.push({ ...params, answer }));
  const host = await showInOfficialHost(page, html, { callTool, ...options });
  const call = async (index) => {
    await expect.poll(() => calls.length).toBeGreaterThan(index);
    return calls[index];
  };
  // Messages keep their order, so the View has had all that was sent before this one.
  const settle = () =>
    page.evaluate(() => window.view.run(() => new Promise(requestAnimationFrame)));
  return { ...host, call, settle };
}

for (const starter of ["custom", "react"]) {
  test(`in the ${starter} starter, a slow 20% then a fast No tip ends on No tip`, async ({
    page,
  }) => {
    const bill = (tipPercent) => data({ total: 80, people: 1, tipPercent, share: 80 + tipPercent });
    const folder = new Folder();
    folder.linkSdk();
    // The React starter is laid over the custom one.
    for (const name of ["custom", starter])
      cpSync(join(repo, "cli/templates", name), folder.path, { recursive: true });
    const html = await pageAt(join(folder.path, "view.html"));
    await folder.dispose();
    const { view, call, settle, problems } = await showHeld(page, html, { result: bill(10) });
    await view.getByRole("button", { name: "20%" }).click();
    await view.getByRole("button", { name: "No tip" }).click();
    (await call(1)).answer(bill(0));
    await expect(view.locator("output")).toHaveText("€80.00");
    (await call(0)).answer(bill(20));
    await settle();
    await expect(view.getByRole("button", { pressed: true })).toHaveText("No tip");
    await expect(view.locator("p")).toHaveText("€80.00 and a 0% tip, split by 1");
    expect(await problems()).toEqual([]);
  });
}

test("the React example, under 40 lines, shows a table, writes, and reopens as it was left", async ({
  page,
}) => {
  const source = readFileSync(join(repo, "examples/react/view.tsx"), "utf8");
  expect(source.trimEnd().split("\n").length).toBeLessThan(40);
  const app = await loadExample("react");
  const result = structuredClone(await app.call("show_packing_list", {}));
  const show = async (context) =>
    showInOfficialHost(page, served(app), {
      result,
      callTool: (params) => app.call(params.name, params.arguments),
      capabilities: STORES,
      context,
    });
  const { view, sent, problems } = await show({ viewState: null });
  for (const name of ["Charger", "Rain jacket"])
    await view.getByRole("row", { name }).getByRole("button", { name: /^Pack/ }).click();
  await expect(view.getByRole("button", { name: /^Unpack/ })).toHaveCount(3);
  await view.getByRole("columnheader", { name: "Name" }).getByRole("button").click();
  const saved = async () => (await sent("ui/set-view-state")).at(-1).state;
  await expect.poll(saved).toHaveProperty("place");
  expect(await sent("ui/notifications/initialized")).toHaveLength(1);
  expect(await problems()).toEqual([]);

  const again = await show({ viewState: await saved() });
  await expect(again.view.getByRole("row").nth(1)).toContainText("Charger");
  await expect(again.view.getByRole("button", { name: /^Unpack/ })).toHaveCount(3);
});

test.describe("the hooks", () => {
  let html;
  test.beforeAll(async () => {
    const folder = new Folder();
    folder.linkSdk();
    folder.write({
      "view.html": '<p id="root"></p><script type="module" src="./view.tsx"></script>',
      "view.tsx": `import * as ui from "@allternit/apps-ui/react";
        import { createRoot } from "react-dom/client";
        function Probe() {
          window.hooks = {
            shown: ui.useToolResult("show"), input: ui.useToolInput(), context: ui.useHostContext(),
            write: ui.useTool("save"), read: ui.useTool("find", { readOnly: true }),
            count: ui.useViewState("count", 0), twin: ui.useViewState("count", 0),
          };
          return "Ready";
        }
        createRoot(root).render(<Probe />);`,
    });
    html = await pageAt(join(folder.path, "view.html"));
    await folder.dispose();
  });

  async function probe(page, options = {}) {
    const host = await showHeld(page, html, options);
    const root = host.view.getByText("Ready");
    await root.waitFor();
    const read = () => root.evaluate(() => JSON.parse(JSON.stringify(window.hooks)));
    return {
      ...host,
      read,
      run: (code: string) => root.evaluate(code),
      expectHooks: (wanted) => expect.poll(read).toMatchObject(wanted),
    };
  }

  test("follow the host's input, result and context, and not the echo of a call", async ({
    page,
  }) => {
    const { run, call, settle, read, expectHooks } = await probe(page, { input: { q: "a" } });
    await expectHooks({ input: { q: "a" }, shown: { status: "loading", pending: true } });
    await run("void hooks.write.call({ id: 1 })");
    await page.evaluate((result) => window.view.bridge.sendToolResult(result), data({ n: 1 }));
    await page.evaluate(() => window.view.bridge.setHostContext({ theme: "dark" }));
    await expectHooks({ shown: { data: { n: 1 }, pending: false }, context: { theme: "dark" } });
    expect((await read()).shown.error).toBeUndefined();

    (await call(0)).answer(data({ saved: 1 }));
    await page.evaluate(() => window.view.bridge.sendToolInput({ arguments: { id: 1 } }));
    await page.evaluate((result) => window.view.bridge.sendToolResult(result), data({ saved: 1 }));
    await settle();
    await expectHooks({
      input: { q: "a" },
      shown: { data: { n: 1 } },
      write: { data: { saved: 1 } },
    });
    await page.evaluate((result) => window.view.bridge.sendToolResult(result), data({ n: 2 }));
    await expectHooks({ shown: { data: { n: 2 } } });
  });

  test("show a cancellation, also after a call of the View's own", async ({ page }) => {
    const { run, expectHooks } = await probe(page);
    await run("void hooks.read.call()");
    await page.evaluate(() => window.view.bridge.sendToolCancelled({ reason: "Stopped" }));
    await expectHooks({ shown: { status: "cancelled", message: "Stopped", pending: false } });
  });

  test("a reload guesses no arguments, and keeps the data when it fails", async ({ page }) => {
    const { run, call, expectHooks } = await probe(page, { result: data({ n: 1 }) });
    await expectHooks({ shown: { data: { n: 1 } } });
    await run("hooks.shown.reload()");
    await expectHooks({ shown: { error: expect.stringContaining("did not pass on") } });
    await run("void hooks.shown.reload({ q: 'b' })");
    (await call(0)).answer(data({ n: 2 }));
    await expectHooks({ input: { q: "b" }, shown: { data: { n: 2 } } });
    await run("void hooks.shown.reload()");
    expect((await call(1)).arguments).toEqual({ q: "b" });
    (await call(1)).answer(refusal("Busy"));
    await expectHooks({ shown: { data: { n: 2 }, error: "Busy", pending: false } });
  });

  test("a tool that the host knows to write is not reloaded", async ({ page }) => {
    const tool = {
      name: "show",
      inputSchema: { type: "object" },
      annotations: { readOnlyHint: false },
    };
    const options = { context: { toolInfo: { tool } }, input: {}, result: data({ n: 1 }) };
    const { run, sent, expectHooks } = await probe(page, options);
    await expectHooks({ shown: { data: { n: 1 } } });
    await run("hooks.shown.reload()");
    await expectHooks({ shown: { error: expect.stringContaining("not read-only") } });
    expect(await sent("tools/call")).toEqual([]);
  });

  for (const [hook, first, aborts] of [
    ["write", { status: "succeeded", data: { n: 1 } }, 0],
    ["read", { status: "replaced" }, 1],
  ] as const) {
    test(`the latest ${hook} wins, and ${aborts} calls are aborted`, async ({ page }) => {
      const { run, call, sent, settle, expectHooks } = await probe(page);
      await run(`void (window.first = hooks.${hook}.call({ n: 1 }))`);
      await call(0);
      await run(`void hooks.${hook}.call({ n: 2 })`);
      const { _meta, answer } = await call(1);
      await page.evaluate(
        (params) => window.view.post({ jsonrpc: "2.0", method: "notifications/progress", params }),
        { progressToken: _meta.progressToken, progress: 1, total: 4 },
      );
      await expectHooks({ [hook]: { pending: true, progress: { progress: 1, total: 4 } } });
      answer(data({ n: 2 }));
      await expectHooks({ [hook]: { data: { n: 2 } } });
      (await call(0)).answer(data({ n: 1 }));
      expect(await run("window.first")).toMatchObject(first);
      await settle();
      await expectHooks({ [hook]: { status: "succeeded", data: { n: 2 }, pending: false } });
      expect(await sent("notifications/cancelled")).toHaveLength(aborts);
    });
  }

  test("a write that a later one overtook is awaited, and its failure shown", async ({ page }) => {
    const { run, call, settle, read, expectHooks } = await probe(page);
    await run("for (const id of [1, 2, 3]) void hooks.write.call({ id })");
    (await call(0)).answer(refusal("1 is locked."));
    await expectHooks({ write: { status: "pending", error: "1 is locked." } });
    (await call(2)).answer(data({ id: 3 }));
    await expectHooks({ write: { pending: true, data: { id: 3 }, error: "1 is locked." } });
    (await call(1)).answer(refusal("2 is gone."));
    await expectHooks({ write: { status: "failed", error: "1 is locked. 2 is gone." } });

    // The failures go when the user starts afresh, or tries the same again.
    await run("for (const id of [4, 5]) void hooks.write.call({ id })");
    (await call(3)).answer(refusal("4 is locked."));
    await expectHooks({ write: { error: "4 is locked." } });
    await run("void hooks.write.call({ id: 4 })");
    for (const index of [4, 5]) (await call(index)).answer(data({}));
    await expectHooks({ write: { status: "succeeded" } });
    await settle();
    expect((await read()).write.error).toBeUndefined();
  });

  test.describe("in a reopened chat", () => {
    const first = { capabilities: STORES, input: { q: "a" }, result: data({ n: 1 }) };
    const toolInfo = (readOnlyHint) => ({
      tool: { name: "show", inputSchema: { type: "object" }, annotations: { readOnlyHint } },
    });
    /** Does something in a View, and opens another with the state that the first one saved. */
    async function reopen(page, code, context = {}, answers = []) {
      const { run, call, sent, settle, expectHooks } = await probe(page, {
        ...first,
        context: { ...context, viewState: null },
      });
      await expectHooks({ shown: { data: { n: 1 } } });
      await run(code);
      for (const [index, answer] of answers.entries()) (await call(index)).answer(answer);
      if (answers.length) await expectHooks({ shown: { pending: false } });
      await settle();
      await expect.poll(() => sent("ui/set-view-state")).not.toEqual([]);
      const { state } = (await sent("ui/set-view-state")).at(-1);
      return probe(page, { ...first, context: { ...context, viewState: state } });
    }

    test("a result that a write outdated is asked for again", async ({ page }) => {
      const context = { toolInfo: toolInfo(true) };
      const { call, expectHooks } = await reopen(page, "void hooks.write.call()", context);
      expect(await call(0)).toMatchObject({ name: "show", arguments: { q: "a" } });
      await expectHooks({ shown: { pending: true } });
      (await call(0)).answer(data({ n: 2 }));
      await expectHooks({ shown: { data: { n: 2 }, pending: false } });
    });

    test("the last reload is made again, and its failure says that the data is old", async ({
      page,
    }) => {
      const code = "void hooks.shown.reload({ q: 'b' })";
      const { call, expectHooks } = await reopen(page, code, {}, [data({ n: 2 })]);
      expect(await call(0)).toMatchObject({ name: "show", arguments: { q: "b" } });
      (await call(0)).answer(refusal("Busy"));
      await expectHooks({
        shown: { data: { n: 1 }, error: "This screen may be out of date. Busy" },
      });
    });

    test("a reload that failed does not replace the last good one", async ({ page }) => {
      const code = `const { reload } = hooks.shown;
        void reload({ q: "good" }).then(() => reload({ q: "bad" }))`;
      const { call } = await reopen(page, code, {}, [data({ n: 2 }), refusal("No such q")]);
      expect((await call(0)).arguments).toEqual({ q: "good" });
    });

    const reloadIds = (count) =>
      `void hooks.shown.reload({ ids: Array(${count}).fill("x".repeat(36)) })`;

    test("long arguments come back where the host has room", async ({ page }) => {
      const { call } = await reopen(page, reloadIds(40), {}, [data({ n: 2 })]);
      expect((await call(0)).arguments.ids).toHaveLength(40);
    });

    test("a reload whose arguments had no room is not made with others", async ({ page }) => {
      const context = { toolInfo: toolInfo(true) };
      const { sent, expectHooks } = await reopen(page, reloadIds(200), context, [data({ n: 2 })]);
      await expectHooks({ shown: { data: { n: 1 }, error: "This screen may be out of date." } });
      expect(await sent("tools/call")).toEqual([]);
      expect(await sent("ui/set-view-state")).toEqual([]);
    });

    test("a reload's arguments give way to the View's own state, by bytes", async ({ page }) => {
      const { run, call, sent } = await probe(page, {
        ...first,
        capabilities: { ...STORES, viewState: { maxBytes: 1024 } },
        context: { viewState: null },
      });
      const saved = async () => (await sent("ui/set-view-state")).at(-1)?.state;
      const bare = { "allternit/reload": { tool: "show" } };
      await run("void hooks.shown.reload({ q: '語'.repeat(900) })");
      (await call(0)).answer(data({ n: 2 }));
      await expect.poll(saved).toEqual(bare);
      await run("void hooks.shown.reload({ q: '語'.repeat(50) })");
      (await call(1)).answer(data({ n: 3 }));
      await expect.poll(saved).toHaveProperty(["allternit/reload", "args"]);
      await run("hooks.count[1]('語'.repeat(300))");
      await expect.poll(saved).toEqual({ ...bare, count: "語".repeat(300) });
    });

    test("a failed reload on mount says that the host's result is old", async ({ page }) => {
      const context = { viewState: { "allternit/wrote": true } };
      const { run, call, expectHooks } = await probe(page, { capabilities: STORES, context });
      await run("void hooks.shown.reload({ q: 'b' })");
      await page.evaluate((result) => window.view.bridge.sendToolResult(result), first.result);
      (await call(0)).answer(refusal("Busy"));
      await expectHooks({
        shown: { data: { n: 1 }, error: "This screen may be out of date. Busy" },
      });
    });

    for (const [kind, context] of [
      ["writes", { toolInfo: toolInfo(false) }],
      ["is unknown", {}],
    ] as const) {
      test(`a tool that ${kind} is not called, and the data is said to be old`, async ({
        page,
      }) => {
        const { sent, expectHooks } = await reopen(page, "void hooks.write.call()", context);
        await expectHooks({ shown: { data: { n: 1 }, error: "This screen may be out of date." } });
        expect(await sent("tools/call")).toEqual([]);
      });
    }

    test("nothing is called if the View only read", async ({ page }) => {
      const code = "void hooks.read.call(); hooks.count[1](1)";
      const { sent, read, settle } = await reopen(page, code, { toolInfo: toolInfo(true) });
      await settle();
      expect((await read()).shown).toEqual({
        data: { n: 1 },
        result: first.result,
        pending: false,
      });
      expect(await sent("tools/call")).toEqual([]);
    });
  });

  test("a reload on mount is not replaced by the model's older result", async ({ page }) => {
    const { run, call, settle, read, expectHooks } = await probe(page, { input: {} });
    await run("void hooks.shown.reload({})");
    await page.evaluate((result) => window.view.bridge.sendToolResult(result), data({ n: 1 }));
    await settle();
    (await call(0)).answer(data({ n: 2 }));
    await expectHooks({ shown: { pending: false } });
    await settle();
    expect((await read()).shown.data).toEqual({ n: 2 });
  });

  test("a reload that precedes the input and fails leaves the host's input", async ({ page }) => {
    const { run, call, expectHooks } = await probe(page);
    await run("void hooks.shown.reload({ q: 'b' })");
    await page.evaluate(() => window.view.bridge.sendToolInput({ arguments: { q: "a" } }));
    await page.evaluate((result) => window.view.bridge.sendToolResult(result), data({ n: 1 }));
    (await call(0)).answer(refusal("Busy"));
    await expectHooks({ input: { q: "a" }, shown: { data: { n: 1 }, error: "Busy" } });
    await run("void hooks.shown.reload()");
    expect((await call(1)).arguments).toEqual({ q: "a" });
  });

  test("a write whose answer is lost is not called a failure, and a read's is", async ({
    page,
  }) => {
    const { run, expectHooks } = await probe(page);
    await page.evaluate(() => {
      window.view.bridge.oncalltool = () => Promise.reject(new Error("Request timed out"));
    });
    await run("hooks.write.call(); hooks.read.call()");
    await expectHooks({
      write: { status: "unknown", error: expect.stringContaining("may have completed") },
      read: { status: "failed", error: "Request timed out" },
    });
  });

  test("state set before the handshake keeps the other keys, and a refused save says so", async ({
    page,
  }) => {
    const options = { connect: false, capabilities: STORES, context: { viewState: { tab: 2 } } };
    const { run, sent, expectHooks } = await probe(page, options);
    await run("hooks.count[1]((n) => n + 1); hooks.count[1]((n) => n + 1)");
    await expectHooks({ twin: [2, null, null] });
    await page.evaluate(() => window.view.connect());
    await expect.poll(() => sent("ui/set-view-state")).toEqual([{ state: { tab: 2, count: 2 } }]);
    await page.evaluate(() => {
      window.view.bridge.onsetviewstate = () => Promise.reject(new Error("Storage unavailable"));
    });
    await run("hooks.count[1](3)");
    await expectHooks({ count: [3, null, "Storage unavailable"] });
  });
});
