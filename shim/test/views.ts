import { shimView } from "@allternit/apps-shim/html";
import { expect } from "chai";
import { mountView, until } from "../../e2e/support/official-host.js";

export { until };

export const RESULT = { structuredContent: { city: "Lisbon" } };

const open = [];

afterEach(async () => {
  const views = open.splice(0);
  for (const view of views) await view.close();
  expect(views.flatMap((view) => view.problems).join("\n")).to.equal("");
});

/** Shows a page as it is. Any uncaught error or invalid message then fails the test. */
export async function mount(html: string, options = {}) {
  const view = await mountView(html, options);
  open.push(view);
  return Object.assign(view, {
    params: (method: string) => view.sent(method).map(({ params }) => params),
    /** The first truthy value of a function that runs in the View. */
    until: (read) => until(() => view.run(read), String(read)),
    /** Resolves once the timers and messages now under way have been handled. */
    async settle() {
      for (let round = 0; round < 3; round++) {
        await view.run(() => new Promise((resolve) => setTimeout(resolve)));
      }
    },
  });
}

/** Shows a shimmed View, and resolves once its scripts have run. */
export async function started(html: string, { shim = {}, ...options } = {}) {
  const loaded = `<script>addEventListener("load", () => (window.loaded = true))</script>`;
  const view = await mount(shimView(html + loaded, shim), { result: RESULT, ...options });
  await view.until(() => window.loaded);
  await view.settle();
  return view;
}
