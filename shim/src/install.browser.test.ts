import { installMcpUiCompat, installOpenAiCompat } from "@allternit/apps-shim";
import { scriptTag } from "@allternit/apps-shim/html";
import { expect } from "chai";
import { mount, RESULT } from "../test/views.js";

const compat = scriptTag(await (await fetch(new URL("../dist/compat.js", import.meta.url))).text());

describe("compat.js", () => {
  it("installs both dialects on one connection, also when it is loaded twice", async () => {
    const view = await mount(
      `<!doctype html>${compat}${compat}<script>
        window.types = [];
        addEventListener("message", ({ data }) => data.type && types.push(data.type));
        addEventListener("openai:set_globals", ({ detail }) => (window.city ??= detail.globals.toolOutput?.city));
        parent.postMessage({ type: "prompt", payload: { prompt: "More" } }, "*");
      </script>`,
      { result: RESULT },
    );
    expect(await view.until(() => window.city)).to.equal("Lisbon");
    await view.until(() => types.length >= 3);
    await view.settle();
    expect(await view.run(() => types)).to.have.members([
      "ui-message-received",
      "ui-message-response",
      "ui-lifecycle-iframe-render-data",
    ]);
    expect(view.sent("ui/initialize")).to.have.length(1);
    expect(view.sent("ui/message")).to.have.length(1);
  });
});

describe("outside a frame", () => {
  it("nothing is installed, so that a View's own preview mode works", function () {
    if (parent !== window) this.skip();
    installOpenAiCompat();
    installMcpUiCompat();
    expect([window.openai, window.parent]).to.deep.equal([undefined, window]);
  });
});
