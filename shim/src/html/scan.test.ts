import { describe, expect, it } from "vitest";
import { scanView } from "./scan.js";

const scan = (code: string) => scanView(`<script>${code}</script>`);
const used = (code: string) => scan(code).members.map(({ name, support }) => `${name} ${support}`);

describe("scanView", () => {
  it("names each dialog that a sandbox blocks", () => {
    const code = `alert(1); confirm(2); name = window.prompt(3); window.print(); ai.prompt(4)`;
    expect(scanView(`<script>${code}</script>`).members.map(({ name }) => name)).toEqual([
      "alert",
      "confirm",
      "prompt",
      "print",
    ]);
  });

  it.each([
    ["directly", "window.openai.theme"],
    ["optionally", "window?.openai\n  ?.theme"],
    ["by index", 'window["openai"].theme'],
    ["by a quoted key", 'window.openai["theme"]'],
    ["by destructuring", "const { theme: mode = 'light' } = window.openai ?? {}"],
    ["through an alias", "const api = window.openai || {}; api.theme; other.locale"],
    ["through a hook", 'window.openai; useOpenAiGlobal("theme")'],
    ["through a minified hook", 'function q(e){return window.openai?.[e]}q("theme")'],
  ])("finds a member that is read %s", (_, code) => {
    expect(used(code)).toEqual(["theme mapped"]);
  });

  it("tells mapped, partly mapped and missing apart, each at its first line", () => {
    const { members } = scan(
      "openai.callTool();\nopenai.setWidgetState();\nopenai.uploadFile();\nopenai.closeWidget(); openai.callTool()",
    );
    expect(members.map(({ name, support, line }) => [name, support, line])).toEqual([
      ["callTool", "mapped", 1],
      ["setWidgetState", "partial", 2],
      ["uploadFile", "missing", 3],
      ["closeWidget", "missing", 4],
    ]);
  });

  it("takes no comment, URL or ordinary word for a use", () => {
    const code = `// window.openai.uploadFile()\nload("https://cdn.openai.com/a.js", "@openai/ui"); app.callTool(); node = { type: "link" }`;
    expect(scan(code)).toMatchObject({ openai: false, mcpUi: false, members: [] });
  });

  it("finds MCP-UI messages, also behind the View's own helper", () => {
    const code = `const send = (type, payload) => window.parent.postMessage({ type, payload }, "*");
      send("notify"); queue.push({ type: 'intent' }); send("ui-request-data"); role = "tool"`;
    expect(used(code)).toEqual(["notify mapped", "intent partial", "ui-request-data missing"]);
    expect(scan(code)).toMatchObject({ openai: false, mcpUi: true });
  });

  it("finds an action by the payload that follows it", () => {
    const code = `parent.postMessage(message); act("tool", { toolName }); h("link", { rel: "icon" })`;
    expect(used(code)).toEqual(["tool mapped"]);
  });

  it("knows an MCP-UI View whose message types are computed", () => {
    expect(scan("parent.postMessage({ type: button.dataset.type, payload }, '*')").mcpUi).toBe(
      true,
    );
  });

  it("reads event handler attributes", () => {
    const html = `<button onclick="parent.postMessage({ type: &quot;prompt&quot; }, '*')">`;
    expect(scanView(html).members).toMatchObject([{ dialect: "mcp-ui", name: "prompt" }]);
  });

  it("names the browser features that a sandbox changes", () => {
    expect(used("localStorage.a; if (confirm('Sure?')) dialog.alert(); new Function(a)")).toEqual([
      "localStorage partial",
      "confirm missing",
      "eval missing",
    ]);
  });
});
