import { bridgeScript } from "@allternit/apps-bridge/sources";
import { expect } from "chai";
import { mountView, until } from "../../e2e/support/official-host.js";
import esmScript from "./esm-entry.ts?script";

export { until };

export const script = (code) => `<script>${code.replaceAll("</script", "<\\/script")}</script>`;
export const CLASSIC = script(bridgeScript);
export const ESM = script(esmScript);
export const START = script("bridge = new AllternitApps.AppsBridge()");

const opened = [];

/** Mounts a page. When the test ends, it must have caused no error and broken no schema. */
export async function mount(html, options = {}) {
  const view = await mountView(html, options);
  opened.push(view);
  return view;
}

/** Mounts a page whose `bridge` is connected. */
export async function connected(options = {}, head = CLASSIC + START) {
  const view = await mount(`<!doctype html>${head}<p>View</p>`, options);
  await view.next("ui/notifications/initialized");
  return view;
}

/** Mounts a page with no `AppBridge` listening, for tests that play a host with other habits. */
export const unhosted = (head = CLASSIC + START) =>
  mount(`<!doctype html>${head}<p>View</p>`, { connect: false });

export const notify = (view, name, params) =>
  view.post({ jsonrpc: "2.0", method: `ui/notifications/${name}`, params });

export async function reply(view, method, answer, count = 1) {
  const { id } = await view.next(method, count);
  view.post({ jsonrpc: "2.0", id, ...answer });
}

export const shakeHands = (view, result = {}) => reply(view, "ui/initialize", { result });

/** Messages arrive in order, so after this round trip each side has heard all that came before. */
export const flush = (view) => view.run(() => new Promise((resolve) => setTimeout(resolve)));

export const rejection = (promise) =>
  promise.then(
    (value) => expect.fail(`Resolved with ${JSON.stringify(value)}`),
    (error) => error,
  );

afterEach(async () => {
  const views = opened.splice(0);
  await Promise.all(views.map((view) => view.close()));
  expect([...new Set(views.flatMap((view) => view.problems))].join("\n")).to.equal("");
});
