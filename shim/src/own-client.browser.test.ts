import { expect } from "chai";
import { started, until } from "../test/views.js";

const CLIENT = `<script>
  const post = (message) => window.parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
  window.results = [];
  addEventListener("message", ({ source, data }) => {
    if (source !== window.parent) return;
    if (data.id === 0 && data.result) {
      window.host = data.result.hostInfo.name;
      post({ method: "ui/notifications/initialized" });
    }
    if (data.id === 1 && data.result) window.reply = data.result;
    if (data.method === "ui/notifications/tool-result") results.push(data.params.structuredContent);
    if (data.method === "ui/resource-teardown") {
      setTimeout(() => { window.saved = true; post({ id: data.id, result: {} }); }, 50);
    }
  });
  const shakeHands = () => post({ id: 0, method: "ui/initialize", params: {} });
</script>`;

describe("a View that also speaks MCP Apps", () => {
  for (const shim of [{ openai: true }, { mcpUi: true }, {}]) {
    it(`gets its handshake and result while the host gets one handshake, with ${JSON.stringify(shim)}`, async () => {
      const callTool = async () => ({ content: [] });
      const view = await started(`${CLIENT}<script>shakeHands()</script>`, { shim, callTool });
      expect(await view.until(() => window.host)).to.equal("Official host");
      expect(await view.until(() => results[0])).to.deep.equal({ city: "Lisbon" });
      await view.run(() => post({ id: 1, method: "tools/call", params: { name: "book" } }));
      expect(await view.until(() => window.reply)).to.deep.equal({ content: [] });
      expect(view.sent("ui/initialize")).to.have.length(1);
      expect(view.sent("ui/notifications/initialized")).to.have.length(1);
    });
  }

  it("has its data when it skips the handshake on finding window.openai", async () => {
    const view = await started(
      `${CLIENT}<script>if (window.openai) window.city = openai.toolOutput.city; else shakeHands()</script>`,
      { shim: { openai: true, options: { passive: true } } },
    );
    expect(await view.run(() => city)).to.equal("Lisbon");
  });

  it("gets the notifications that it listens for without a handshake", async () => {
    const view = await started(`<script>
      addEventListener("message", ({ source, data }) => {
        if (source === parent && data.method === "ui/notifications/tool-result") window.seen = data.params;
      });
    </script>`);
    expect(await view.run(() => seen.structuredContent.city)).to.equal("Lisbon");
  });

  it("is still sized automatically", async () => {
    const view = await started(`<body style="margin:0">${CLIENT}<script>shakeHands()</script>`);
    await view.until(() => window.host);
    await view.run(() => void (document.body.innerHTML = '<div style="height:333px"></div>'));
    await until(() => view.heights.at(-1) === 333);
  });

  it("finishes its teardown before the host's one answer", async () => {
    const view = await started(`${CLIENT}<script>shakeHands()</script>`);
    await view.until(() => window.host);
    await view.bridge.teardownResource({});
    expect(await view.run(() => window.saved)).to.equal(true);
    await view.settle();
    expect(view.messages.filter((message) => "result" in message)).to.have.length(1);
  });
});

describe("a View that brings an adapter from MCP-UI to window.openai", () => {
  it("can take over parent.postMessage, and gets no render data from the shim", async () => {
    const view = await started(`<script>
      window.types = [];
      addEventListener("message", ({ data }) => data.type && types.push(data.type));
      window.parent.postMessage = ({ payload }) => openai.sendFollowUpMessage(payload);
      window.parent.postMessage({ type: "prompt", payload: { prompt: "More" } }, "*");
    </script>`);
    await view.next("ui/message");
    expect(await view.run(() => types)).to.deep.equal([]);
  });
});
