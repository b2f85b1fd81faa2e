import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { elementManifest, MANIFEST_PATH } from "../../../scripts/element-manifest.js";
import { elementsScript, KitCompiler } from "../../dist/sources.js";
import { BLOCKS } from "../blocks/list.js";

const TAGS = BLOCKS.map(({ tag }) => tag);
const OPTIONS = {
  "allternit-filters": { fields: { inputs: ["q"] } },
  "allternit-stack": { blocks: [{ tag: "allternit-text" }] },
  "allternit-row": { blocks: [{ tag: "allternit-text" }] },
  "allternit-tabs": { blocks: [{ tag: "allternit-text", heading: "A" }] },
};
const blockOf = (tag) => ({ tag, ...OPTIONS[tag] });

const tool = (name, view?) => ({
  name,
  title: name,
  annotations: { readOnlyHint: true },
  inputSchema: { type: "object", properties: { q: { type: "string" } } },
  view,
});
function bundle(kit, others = []) {
  const view = { uri: "ui://a", kit };
  return new KitCompiler([tool("show", view), ...others]).bundle(view, {}, true);
}
const scriptOf = (kit, others?) => Object.values(bundle(kit, others).held).flat().join("");
const registered = (script) => TAGS.filter((tag) => script.includes(`(\`${tag}\`,`));
const lits = (script) => script.split("litHtmlVersions").length - 1;

describe("a kit View's script", () => {
  it.each(TAGS)("of %s has no other element, and one Lit", (tag) => {
    const script = scriptOf(blockOf(tag));
    expect(new Set(registered(script))).toEqual(
      new Set([tag, ...(OPTIONS[tag]?.blocks ? ["allternit-text"] : [])]),
    );
    expect(lits(script)).toBe(1);
  });

  it.each(TAGS)("of %s is ASCII, which a browser reads faster", (tag) => {
    expect(scriptOf(blockOf(tag)).match(/\P{ASCII}.{0,20}/gu)).toBeNull();
  });

  it("has the markdown parser only if it shows markdown", () => {
    const parses = (kit) => scriptOf(kit).includes("blockquote");
    expect(parses({ tag: "allternit-text" })).toBe(false);
    expect(parses({ tag: "allternit-detail", fields: { formats: { a: "date" } } })).toBe(false);
    expect(parses({ tag: "allternit-text", fields: { markdown: true } })).toBe(true);
    expect(parses({ tag: "allternit-detail", fields: { formats: { a: "markdown" } } })).toBe(true);
  });

  it("has the blocks and tools that it can reach, and is the same whatever else the app has", () => {
    const kit = { tag: "allternit-table", actions: [{ label: "Go", tool: "get" }] };
    const get = tool("get", { uri: "ui://b", kit: { tag: "allternit-card" } });
    const other = tool("other", { uri: "ui://c", kit: { tag: "allternit-chart" } });
    expect(registered(scriptOf(kit, [get]))).toEqual(["allternit-card", "allternit-table"]);
    expect(bundle(kit, [get]).config.tools.map(({ name }) => name)).toEqual(["show", "get"]);
    expect(bundle(kit, [other, get])).toEqual(bundle(kit, [get]));
  });

  it("keeps apart what only later screens need", () => {
    const kit = { tag: "allternit-table", actions: [{ label: "Go", tool: "get" }] };
    const get = tool("get", { uri: "ui://b", kit: { tag: "allternit-card" } });
    const stages = Object.values(bundle(kit, [get]).held).map((scripts) => scripts.join(""));
    expect(stages.map(registered)).toEqual([["allternit-table"], ["allternit-card"]]);
    expect(stages.map(lits)).toEqual([1, 0]);
  });

  it("is given each look-pack variable that its styles read, and none that no View's do", () => {
    const [read, given] = [new Set(), new Set()];
    for (const tag of TAGS) {
      const { style, variables } = bundle(blockOf(tag));
      // The name of a chart's colour gets its number at run time.
      const stems = (text) => text.match(/--vp(-[a-z]+)+/g);
      const reads = stems(scriptOf(blockOf(tag)) + style);
      expect(stems(variables.join()), tag).toEqual(expect.arrayContaining(reads));
      for (const name of reads) read.add(name);
      for (const name of stems(variables.join())) given.add(name);
    }
    expect(given).toEqual(read);
  });
});

it("a page with two elements gets those two and one Lit, and one with none of ours nothing", () => {
  const script = elementsScript(["allternit-list", "allternit-card", "allternit-other"]);
  expect(registered(script)).toEqual(["allternit-card", "allternit-list"]);
  expect(lits(script)).toBe(1);
  expect(elementsScript(["allternit-other"])).toBe("");
});

it("custom-elements.json is what `npm run manifest -w components` writes", () => {
  expect(readFileSync(MANIFEST_PATH, "utf8") === elementManifest()).toBe(true);
});
