import { shimView } from "@allternit/apps-shim/html";
import { expect } from "chai";
import { mount, RESULT, started, until } from "../test/views.js";

const RENDER_DATA = "ui-lifecycle-iframe-render-data";
const INBOX = `<script>
  window.inbox = [];
  addEventListener("message", ({ source, data }) => {
    if (source === window.parent && data.type) inbox.push(JSON.parse(JSON.stringify(data)));
  });
</script>`;

const legacy = (options = {}) => started(INBOX, { shim: { mcpUi: true }, ...options });
const inbox = (view, type) => view.run((type) => inbox.filter((each) => each.type === type), type);

/** Posts an action, and gives every message that answers it. */
async function act(view, type, payload, messageId = "m1") {
  await view.run(
    (message) => {
      inbox.length = 0;
      window.parent.postMessage(message, "https://some-host.example");
    },
    { type, payload, messageId },
  );
  await view.until(() => inbox.some(({ type }) => type === "ui-message-response"));
  await view.settle();
  return view.run(() => inbox);
}

describe("an MCP-UI action", () => {
  const reply = { content: [], structuredContent: { id: 7 } };
  const message = (text) => ({ role: "user", content: [{ type: "text", text }] });
  for (const [type, payload, method, params, response = {}] of [
    [
      "tool",
      { toolName: "book", params: { n: 2 } },
      "tools/call",
      { name: "book", arguments: { n: 2 } },
      reply,
    ],
    ["prompt", { prompt: "More" }, "ui/message", message("More")],
    ["link", { url: "https://example.com/" }, "ui/open-link", { url: "https://example.com/" }],
    [
      "intent",
      { intent: "share", params: { id: 7 } },
      "ui/message",
      message('Intent: share {"id":7}'),
    ],
    [
      "notify",
      { message: "Saved" },
      "ui/update-model-context",
      { content: [{ type: "text", text: "Saved" }] },
    ],
  ] as const) {
    it(`of type ${type} becomes ${method}, and is acknowledged and answered once`, async () => {
      const view = await legacy({ callTool: async () => reply });
      expect(await act(view, type, payload)).to.deep.equal([
        { type: "ui-message-received", messageId: "m1", payload: { messageId: "m1" } },
        { type: "ui-message-response", messageId: "m1", payload: { messageId: "m1", response } },
      ]);
      expect(view.params(method)).to.have.length(1);
      expect(view.params(method)[0]).to.deep.include(params);
      expect(view.messages.filter((each) => each.type)).to.deep.equal([]);
    });
  }

  it("is answered without an id too", async () => {
    expect(await act(await legacy(), "prompt", { prompt: "More" }, null)).to.have.length(2);
  });

  for (const [what, type, payload, text] of [
    ["the host refuses", "tool", { toolName: "book" }, "Not allowed"],
    ["its payload is missing", "prompt", undefined, "payload.prompt"],
    ["it asks for the host's data", "ui-request-data", { requestType: "user" }, "Call a tool"],
  ] as const) {
    it(`gets one error when ${what}`, async () => {
      const view = await legacy({ callTool: () => Promise.reject(new Error("Not allowed")) });
      const [, ...responses] = await act(view, type, payload);
      expect(responses).to.have.length(1);
      expect(responses[0].payload.error.message).to.contain(text);
    });
  }

  it("that comes before the handshake waits for it", async () => {
    const post = `<script>parent.postMessage({ type: "prompt", payload: { prompt: "Early" } }, "*")</script>`;
    const view = await mount(shimView(post, { mcpUi: true }));
    await view.next("ui/message");
    expect(view.messages.slice(0, 2).map(({ method }) => method)).to.deep.equal([
      "ui/initialize",
      "ui/notifications/initialized",
    ]);
  });
});

describe("the model's context", () => {
  const latest = (view) => view.params("ui/update-model-context").at(-1).content[0].text;

  it("keeps earlier notices, and the widget state beside them", async () => {
    const view = await legacy({ shim: {} });
    await act(view, "notify", { message: "First" });
    await view.run(() => openai.setWidgetState({ tab: 2 }));
    await act(view, "notify", { message: "Second" });
    expect(latest(view)).to.equal('{"tab":2}\nFirst\nSecond');
  });

  it("drops the oldest text, with a mark, at its limit", async () => {
    const view = await legacy({ shim: {} });
    await view.run(() => openai.setWidgetState({ tab: 2 }));
    await act(view, "notify", { message: "a".repeat(15_000) });
    await act(view, "notify", { message: `${"b".repeat(15_000)}!` });
    expect(latest(view))
      .to.have.length.below(16_100)
      .and.match(/^\{"tab":2\}\n\[cut\]a+\nb{15000}!$/);
  });
});

describe("render data", () => {
  it("waits for the result, so that the first copy is whole", async () => {
    const ask = `<script>
      parent.postMessage({ type: "ui-lifecycle-iframe-ready" }, "*");
      parent.postMessage({ type: "ui-request-render-data", messageId: "r1" }, "*");
    </script>`;
    const context = { theme: "dark", locale: "pt", containerDimensions: { maxHeight: 500 } };
    const view = await started(INBOX + ask, {
      shim: { mcpUi: true },
      result: undefined,
      input: { q: 1 },
      context,
    });
    expect(await view.run(() => inbox)).to.deep.equal([]);
    await view.bridge.sendToolResult({ content: [], ...RESULT });
    await view.until(() => inbox.some(({ messageId }) => messageId === "r1"));
    expect((await inbox(view, RENDER_DATA))[0].payload.renderData).to.deep.equal({
      city: "Lisbon",
      toolInput: { q: 1 },
      toolOutput: { content: [], ...RESULT },
      widgetState: null,
      theme: "dark",
      locale: "pt",
      displayMode: "inline",
      maxHeight: 500,
    });
  });

  it("reaches a View that never asks, also a held one", async () => {
    for (const shim of [{ mcpUi: true }, {}]) {
      expect(await inbox(await legacy({ shim }), RENDER_DATA)).to.have.length(1);
    }
  });

  it("is sent again when the context changes", async () => {
    const view = await legacy();
    view.bridge.setHostContext({ theme: "dark" });
    await view.until(() => inbox.at(-1).payload.renderData.theme === "dark");
  });

  it("includes the initial render data of an embedded resource", async () => {
    const _meta = { "mcpui.dev/ui-initial-render-data": { entry: 3 } };
    const content = [{ type: "resource", resource: { uri: "ui://a", text: "", _meta } }];
    const [first] = await inbox(await legacy({ result: { content } }), RENDER_DATA);
    expect(first.payload.renderData.entry).to.equal(3);
  });
});

describe("the other MCP-UI messages", () => {
  it("report heights, as numbers or in px, and never a width", async () => {
    const view = await legacy();
    const before = view.heights.length;
    await view.run(() => {
      parent.postMessage({ type: "ui-size-change", payload: { width: 10, height: 300.2 } }, "*");
      parent.postMessage({ type: "size-change", payload: { height: "480px" } }, "*");
      parent.postMessage({ type: "size-change", payload: { height: "100%" } }, "*");
      parent.postMessage({ type: "ui-size-change", payload: { width: 10 } }, "*");
    });
    await view.settle();
    expect(view.params("ui/notifications/size-changed").slice(before)).to.deep.equal([
      { height: 301 },
      { height: 480 },
    ]);
    expect(await inbox(view, "ui-message-received")).to.deep.equal([]);
  });

  it("tell of a cancellation, and of teardown before it is answered", async () => {
    const view = await legacy({ result: undefined });
    await view.bridge.sendToolCancelled({ reason: "Stopped" });
    await view.until(() => inbox.some(({ payload }) => payload.reason === "Stopped"));
    await view.bridge.teardownResource({});
    expect(await inbox(view, "ui-lifecycle-teardown")).to.have.length(1);
  });

  it("go on to the host when they are not MCP-UI's", async () => {
    const view = await legacy();
    await view.run(() => {
      parent.postMessage(null, "*");
      parent.postMessage({ type: "constructor" }, "*");
    });
    await until(() => view.messages.some((message) => message?.type === "constructor"));
    expect(view.messages).to.include(null);
  });
});
