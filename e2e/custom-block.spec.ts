import { defineApp, view } from "@allternit/apps-server";
import { expect } from "@playwright/test";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { bundleBlock } from "../cli/dist/app/bundle-block.js";
import { addresses, callInDemoHost, expectInView } from "../cli/test/dev-session.js";
import { cli, Folder, repo, test as inFolder } from "../cli/test/folder.js";
import { loadExample, tool, WRITES } from "./support/apps.js";
import { test } from "./support/demo.js";
import { showInOfficialHost } from "./support/official-page.js";

const element = (tag, body) =>
  `customElements.define("${tag}", class extends HTMLElement { ${body} })`;

/** An app whose tool `show` has these blocks and a table. Its tool `open` leads to `next`. */
function appOf(blocks, next = { tag: "allternit-detail" }) {
  let rows = [{ id: "one" }, { id: "two" }];
  const actions = [{ label: "Open", tool: "open", args: { id: "id" } }];
  const kit = [...blocks, { tag: "allternit-table", path: "rows", actions }];
  const first = view({ uri: "ui://test/first.html", name: "First", kit });
  const second = view({ uri: "ui://test/second.html", name: "Second", kit: next });
  const remove = ({ id }) => {
    rows = rows.filter((row) => row.id !== id);
    return { content: [{ type: "text", text: `Removed ${id}` }] };
  };
  return defineApp({
    name: "Test",
    views: [first, second],
    tools: [
      tool("show", { view: first, handler: () => ({ structuredContent: { rows } }) }),
      tool("open", { view: second }),
      tool("remove", { annotations: { ...WRITES, destructiveHint: true }, handler: remove }),
    ],
  });
}

async function show(page, app, name = "show", options = {}) {
  return showInOfficialHost(page, app.viewHtml(app.views[0]), {
    input: {},
    result: await app.call(name, {}),
    callTool: (params) => app.call(params.name, params.arguments),
    ...options,
  });
}

async function bundled(source) {
  const folder = new Folder();
  folder.linkSdk();
  folder.write({ "block.tsx": source });
  return bundleBlock(join(folder.path, "block.tsx"), () => {}).finally(() => folder.dispose());
}

const BUTTONS = `const buttons = (host) => host.data.flatMap((row) => host.actions.map(({ label }, index) => ({
  text: label + host.fields.mark + row.id,
  run: () => host.dispatchEvent(new CustomEvent("allternit-action", { bubbles: true, composed: true, detail: { index, row } })),
})));`;

const KINDS = {
  plain: `customElements.define("acme-rows", class extends HTMLElement {
    get data() { return this.rows }
    set data(rows) {
      this.rows = rows;
      this.replaceChildren(...buttons(this).map(({ text, run }) =>
        Object.assign(document.createElement("button"), { textContent: text, onclick: run })));
    }
  });`,
  Lit: `import { html, LitElement } from "lit";
    customElements.define("acme-rows", class extends LitElement {
      static properties = { data: {}, actions: {} };
      render() { return buttons(this).map(({ text, run }) => html\`<button @click=\${run}>\${text}</button>\`) }
    });`,
  React: `import { createRoot } from "react-dom/client";
    customElements.define("acme-rows", class extends HTMLElement {
      root = createRoot(this);
      get data() { return this.rows }
      set data(rows) {
        this.rows = rows;
        this.root.render(buttons(this).map(({ text, run }) => <button key={text} onClick={run}>{text}</button>));
      }
    });`,
};

for (const [kind, source] of Object.entries(KINDS)) {
  test(`a ${kind} block navigates, confirms and refreshes`, async ({ page }) => {
    const actions = ["open", "remove"].map((name) => ({
      label: name,
      tool: name,
      args: { id: "id" },
    }));
    const script = await bundled(BUTTONS + source);
    const app = appOf([{ tag: "acme-rows", script, path: "rows", fields: { mark: "#" }, actions }]);
    const { view, sent, problems } = await show(page, app);
    await view.getByText("open#two").click();
    await expect(view.locator("allternit-detail")).toContainText("two");
    await view.getByRole("button", { name: "Back" }).click();
    await expect(view.getByText("open#two")).toBeFocused();

    await view.getByText("remove#one").click();
    await expect(view.getByRole("button", { name: "Not now" })).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(view.getByText("remove#one")).toBeFocused();
    await page.keyboard.press("Enter");
    await view.getByRole("button", { name: "Confirm" }).click();
    await expect(view.getByText("Removed one")).toBeVisible();
    await expect(view.locator("acme-rows button")).toHaveText(["open#two", "remove#two"]);
    expect((await sent("tools/call")).map(({ name }) => name)).toEqual(["open", "remove", "show"]);
    expect(await problems()).toEqual([]);
  });
}

test("the seat map books a free seat only, and follows the theme", async ({ page }) => {
  const { view, sent, problems } = await show(page, await loadExample("seats"), "show_seats");
  const seat = (id) => view.getByRole("button", { name: `Seat ${id}` });
  await expect(seat("A3")).toBeDisabled();
  await seat("A3").click({ force: true });
  await seat("B5").click();
  await view.getByRole("button", { name: "Confirm" }).click();
  await expect(seat("B5")).toHaveAccessibleName("Seat B5, taken");
  await expect(view.locator("allternit-stats")).toContainText("17");
  expect((await sent("tools/call")).map((call) => call.arguments)).toEqual([{ id: "B5" }, {}]);

  await expect(seat("A1")).toHaveCSS("color", "rgb(79, 70, 229)");
  const styles = { variables: { "--color-background-secondary": "rgb(1, 2, 3)" } };
  await page.evaluate((context) => window.view.bridge.setHostContext(context), {
    theme: "dark",
    styles,
  });
  await expect(seat("A1")).toHaveCSS("color", "rgb(165, 168, 255)");
  await expect(seat("A3")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  expect(await problems()).toEqual([]);
});

const BOOM = 'throw new Error("Boom")';
const dispatching = (init) =>
  `connectedCallback() { this.dispatchEvent(new CustomEvent("allternit-action", ${init})) }`;
const FAULTS = [
  ["a-syntax", "const = ;", /SyntaxError/],
  ["a-load", BOOM, /Boom/],
  ["a-missing", "void 0", /did not define <a-missing>.* at once: the page has already loaded/],
  ...Object.entries({
    "a-constructor": `constructor() { super(); ${BOOM} }`,
    "a-setter": `set data(rows) { ${BOOM} }`,
    "a-callback": `connectedCallback() { ${BOOM} }`,
    "a-timer": `connectedCallback() { setTimeout(() => { ${BOOM} }) }`,
    "a-promise": `async connectedCallback() { await 0; ${BOOM} }`,
    "a-string": 'connectedCallback() { setTimeout(() => { throw "Boom" }) }',
  }).map(([tag, body]) => [tag, element(tag, body), /Boom/]),
  ["a-event", element("a-event", dispatching("{}")), /needs bubbles, composed/],
];
const faulty = FAULTS.map(([tag, script]) => ({ tag, script, heading: tag }));
const titled = (view, name) =>
  view.locator("allternit-custom", { has: view.getByRole("heading", { name, exact: true }) });

test("a block that fails shows why, and the rest of the screen works", async ({ page }) => {
  // Its tag is the start of another's, and it is defined late.
  const script = `setTimeout(() => ${element("a-time", 'set data(_) { this.append("Fine") }')}, 50)`;
  const late = { tag: "b-syntax", script: "const = ;" };
  const { view } = await show(page, appOf([...faulty, { tag: "a-time", script }], late));
  for (const [tag, , why] of FAULTS)
    await expect.soft(titled(view, tag).getByRole("alert")).toHaveText(why);
  await expect(view.getByText("Fine", { exact: true })).toBeVisible();
  await view.getByRole("button", { name: "Open" }).first().click();
  await expect(view.getByText(/<b-syntax> failed: SyntaxError/)).toBeVisible();
  await view.getByRole("button", { name: "Back" }).click();
  await expect(view.getByText("Fine", { exact: true })).toBeVisible();
});

test("a block can be the whole View, and gets empty fields and actions", async ({ page }) => {
  const body =
    "set data({ n }) { this.textContent = JSON.stringify([n, this.fields, this.actions]) }";
  const only = view({
    uri: "ui://test/only.html",
    name: "Only",
    kit: { tag: "a-only", script: element("a-only", body) },
  });
  const app = defineApp({ name: "Test", views: [only], tools: [tool("show", { view: only })] });
  const shown = await show(page, app, "show", { result: { structuredContent: { n: 1 } } });
  await expect(shown.view.locator("a-only")).toHaveText("[1,{},[]]");
  expect(await shown.problems()).toEqual([]);
});

test("the demo host lists each block that fails", async ({ open }) => {
  const { problems } = await open({ app: appOf(faulty) });
  const listed = () => problems.map(({ message }) => message).join("\n");
  for (const [tag] of FAULTS) await expect.poll(listed).toContain(`<${tag}>`);
});

test("a later render fails its own block, and other data gets another try", async ({ page }) => {
  const check = `const check = (rows, { most }) => { if (rows.length > most) ${BOOM}; return "Fits" };`;
  const lit = await bundled(`import { html, LitElement } from "lit"; ${check}
    customElements.define("a-lit", class extends LitElement {
      static properties = { data: {} };
      render() { return html\`<p>\${check(this.data, this.fields)}</p>\` }
    })`);
  const react = await bundled(`import { createRoot } from "react-dom/client"; ${check}
    const Rows = ({ rows, fields }) => check(rows, fields);
    ${element("a-react", "root = createRoot(this); set data(rows) { this.root.render(<Rows rows={rows} fields={this.fields} />) }")}`);
  const plain =
    check + element("a-plain", "set data(rows) { this.textContent = check(rows, this.fields) }");
  const block = (tag, script, most) => ({ tag, script, path: "rows", fields: { most } });
  const { view } = await show(
    page,
    appOf([
      ...[2, 9].flatMap((most) => [block("a-lit", lit, most), block("a-plain", plain, most)]),
      block("a-react", react, 2),
    ]),
  );
  const send = (length) =>
    page.evaluate((result) => window.view.bridge.sendToolResult(result), {
      content: [],
      structuredContent: { rows: Array.from({ length }, (_, id) => ({ id })) },
    });
  await expect(view.getByText("Fits")).toHaveCount(5);
  await send(3);
  await expect(view.getByText("failed: Boom")).toHaveCount(3);
  await expect(view.getByText("Fits")).toHaveCount(2);
  await send(1);
  await expect(view.getByText("Fits")).toHaveCount(5);
});

inFolder(
  "an app with a block passes test, build and package, and dev reloads it",
  async ({ folder, page }) => {
    inFolder.slow();
    cpSync(join(repo, "examples/seats"), folder.path, { recursive: true });
    for (const command of [
      ["test", "--render"],
      ["build"],
      ["package", "--url", "https://seats.example/mcp"],
    ]) {
      const { code, output } = await folder.allternit(command);
      expect(code, output).toBe(0);
    }
    expect(folder.read("dist/server.js")).toContain("--per-row");
    expect(folder.list()).toContainEqual(expect.stringMatching(/\.zip$/));

    const dev = folder.start(process.execPath, [cli, "dev"], { env: { PORT: "0" } });
    await callInDemoHost(page, (await addresses(dev)).demoHost, "show_seats", {});
    await expectInView(page, "A1");
    folder.write({
      "seat-map.ts": folder.read("seat-map.ts").replace("= seat.id;", '= "#" + seat.id;'),
    });
    await expectInView(page, "#A1");
  },
);
