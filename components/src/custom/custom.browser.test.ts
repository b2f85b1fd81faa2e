import { expect } from "chai";
import { mountView, until } from "../../../e2e/support/official-host.js";
import holder from "./register.js?script";

// Each engine names a script in its own way, in error events and in stack traces.
describe("an error from a block's script", () => {
  const inElement = (body) =>
    `customElements.define("a-bad", class extends HTMLElement { ${body} })`;
  const named = (tag, script) => `<script>${script}\n//# sourceURL=${tag}</script>`;
  // In a sandbox, WebKit gives the page neither an uncaught error's text nor its script.
  const isWebKit = navigator.vendor.startsWith("Apple");
  const uncaught = isWebKit ? "failed" : "Boom";
  const BOOM = 'throw new Error("Boom")';
  const FAULTS = {
    "a syntax error": ["const Boom = 1, Boom = 2;", uncaught],
    "a constructor": [inElement(`constructor() { super(); ${BOOM} }`), "Boom"],
    "a setter": [inElement(`set data(_) { ${BOOM} }`), "Boom"],
    "a callback": [inElement(`connectedCallback() { ${BOOM} }`), uncaught],
    ...(!isWebKit && {
      "a timer": [inElement(`set data(_) { setTimeout(() => { ${BOOM} }) }`), "Boom"],
      "a promise": [inElement(`async connectedCallback() { await 0; ${BOOM} }`), "Boom"],
    }),
  };

  for (const [fault, [script, why]] of Object.entries(FAULTS)) {
    it(`is shown in that block alone: ${fault}`, async () => {
      const view = await mountView(`<!doctype html><body><script>${holder}</script>
        ${named("a-bad", script)}
        ${named("a-good", 'customElements.define("a-good", class extends HTMLElement {})')}
        <allternit-custom tag="a-bad" data="1"></allternit-custom>
        <allternit-custom tag="a-good" data="1"></allternit-custom>`);
      const alerts = () =>
        view.run(() =>
          [...document.querySelectorAll("allternit-custom")].map(
            ({ shadowRoot }) => shadowRoot?.querySelector("[role=alert]")?.textContent,
          ),
        );
      try {
        await until(async () => (await alerts())[0]?.includes(why), fault);
        expect((await alerts())[1]).to.equal("");
      } finally {
        await view.close();
      }
    });
  }
});
