import { expect } from "chai";
import { action, data, kitApp, numbered, table } from "../../test/kit-app.js";
import { closeViews, eventually, openKit } from "../../test/kit-view.js";

afterEach(closeViews);

/**
 * Runs ahead of the View's script. It holds back every timer until `runTimers()`, so that no test
 * depends on the machine's speed, and notes whether a skeleton has ever been in a shadow root.
 */
function watch() {
  const timers = [];
  window.setTimeout = (run, delay) => timers.push({ run, delay });
  window.runTimers = (until) => timers.forEach(({ run, delay }) => delay <= until && run());
  window.hadSkeleton = false;
  const observer = new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    window.hadSkeleton ||= added.some(
      (node) => node instanceof Element && node.matches(".bone, :has(.bone)"),
    );
  });
  const attachShadow = Reflect.get(Element.prototype, "attachShadow");
  Element.prototype.attachShadow = function (init) {
    const root = attachShadow.call(this, init);
    observer.observe(root, { childList: true, subtree: true });
    return root;
  };
}

function open(kit, options?) {
  const app = kitApp([kit], {
    list: { view: 0, handler: () => data({ rows: numbered(2) }) },
    star: { effect: "write" },
  });
  const viewHtml = (view) =>
    app.viewHtml(view).replace("<head>", () => `<head><script>(${String(watch)})()</script>`);
  const { tools, views } = app;
  return openKit({ tools, views, viewHtml, call: (...args) => app.call(...args) }, options);
}

for (const [runner, kit] of Object.entries({
  "one block": table(),
  "several blocks": [table(), table()],
  "a block with actions": table({ actions: [action("star")] }),
}))
  describe(`the first render of ${runner}`, () => {
    it("has no skeleton when the result follows the handshake", async () => {
      const { view, sees } = await open(kit);
      await sees("Item 1");
      expect(await view.run(() => window.hadSkeleton)).to.equal(false);
    });

    it("is a skeleton when no result has come in 100 ms", async () => {
      const { view, sees } = await open(kit, { result: undefined });
      await view.run(() => new Promise(requestAnimationFrame));
      expect(await view.run(() => window.hadSkeleton)).to.equal(false);
      await view.run(() => window.runTimers(100));
      await eventually(async () => expect(await view.run(() => window.hadSkeleton)).to.equal(true));
      await view.bridge.sendToolResult(data({ rows: numbered(2) }));
      await sees("Item 1");
    });
  });
