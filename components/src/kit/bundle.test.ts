import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { elementManifest, MANIFEST_PATH } from "../../../scripts/element-manifest.js";
import { elementsScript, KIT_VARIABLES, kitBundle, kitTools } from "../../dist/sources.js";

const NAMES = ["card", "detail", "table", "list", "form"];
const ALL_TAGS = NAMES.map((name) => `allternit-${name}`);

const tool = (name, more = {}) => ({
  name,
  title: name,
  readOnly: true,
  destructive: false,
  inputSchema: { type: "object", properties: { pattern: { type: "string", pattern: "^a$" } } },
  ...more,
});
const bundle = (kit, tools = []) => kitBundle({ view: { name: "View", kit }, tools, bridge: {} });
const registered = (script) => NAMES.filter((name) => script.includes(`(\`allternit-${name}\`,`));

describe("kitBundle", () => {
  test.each(NAMES)("gives a %s View no other element", (name) => {
    expect(registered(bundle({ tag: `allternit-${name}` }).script)).toEqual([name]);
  });

  test("gives a detail View formats and the runner only if it uses them", () => {
    const features = (kit) => {
      const { script } = bundle({ tag: "allternit-detail", ...kit });
      return ["NumberFormat", "Load more"].filter((mark) => script.includes(mark));
    };
    expect(features({})).toEqual([]);
    expect(features({ fields: { formats: { a: "date" } } })).toEqual(["NumberFormat"]);
    expect(features({ actions: [{ label: "Go", link: "url" }] })).toContain("Load more");
  });

  test("describes only the tools and Views that can be reached", () => {
    const form = { name: "Form", kit: { tag: "allternit-form", submitTool: "save" } };
    const unreached = { name: "Card", kit: { tag: "allternit-card" } };
    const { config } = bundle(
      {
        tag: "allternit-table",
        actions: [{ label: "Edit", tool: "edit" }],
        more: { tool: "page" },
      },
      [
        tool("edit", { view: form }),
        tool("save"),
        tool("page", { view: unreached }),
        tool("secret"),
      ],
    );
    expect(config.kits.map(({ tag }) => tag)).toEqual(["allternit-table", "allternit-form"]);
    expect(
      config.tools.map(({ name, kit, inputSchema }) => [name, kit, inputSchema?.properties]),
    ).toEqual([
      ["edit", 1, undefined],
      ["page", undefined, undefined],
      ["save", undefined, { pattern: { type: "string" } }],
    ]);
  });

  test.each([
    [{ tag: "allternit-chart" }, /kit\.tag is "allternit-chart"\. Use one of allternit-card/],
    [
      { tag: "allternit-card", more: { tool: "write" } },
      /kit\.more is not an option of allternit-card/,
    ],
    [
      { tag: "allternit-list", actions: [{ label: "Go" }] },
      /actions\[0\] needs a label and one of/,
    ],
    [{ tag: "allternit-list", more: { tool: "write" } }, /Use a read-only tool/],
    [
      { tag: "allternit-table", fields: { colums: [] } },
      /fields\.colums is not an option.+columns/,
    ],
    [{ tag: "allternit-table", fields: { columns: "id" } }, /fields\.columns must be an array/],
    [{ tag: "allternit-card", fields: { formats: { a: { currency: "€" } } } }, /Unknown format/],
    [{ tag: "allternit-form", submitTool: "gone" }, /"gone", which is not in tools/],
  ])("refuses %j", (kit, message) => {
    expect(() => bundle(kit, [tool("write", { readOnly: false })])).toThrow(message);
  });
});

test("kitTools names each tool that a kit calls, once", () => {
  const actions = [
    { label: "A", tool: "a" },
    { label: "B", tool: "a" },
    { label: "C", link: "url" },
  ];
  expect(kitTools({ tag: "allternit-table", actions, more: { tool: "b" } })).toEqual(["a", "b"]);
});

test("elementsScript registers the tags asked for, and is empty for none of ours", () => {
  expect(registered(elementsScript(["allternit-list", "allternit-other"]))).toEqual(["list"]);
  expect(registered(elementsScript(["allternit-list", "allternit-form"]))).toEqual(NAMES);
  expect(elementsScript(["allternit-other"])).toBe("");
});

test("KIT_VARIABLES lists exactly the variables that the styles read and the manifest names", () => {
  const named = (text) => new Set(text.match(/--vp-[a-z-]+/g));
  expect(named(elementsScript(ALL_TAGS))).toEqual(new Set(KIT_VARIABLES));
  expect(named(readFileSync(MANIFEST_PATH, "utf8"))).toEqual(new Set(KIT_VARIABLES));
});

test("custom-elements.json is what `npm run manifest -w components` writes", () => {
  expect(readFileSync(MANIFEST_PATH, "utf8")).toBe(elementManifest());
});
