import { expect } from "chai";
import { action, data, kitApp, numbered } from "../../test/kit-app.js";
import { closeViews, openKit } from "../../test/kit-view.js";

afterEach(closeViews);

for (const [kind, copy] of Object.entries({
  "a copy of its row": "{ ...rows[0] }",
  "its row and more": "{ ...rows[0], note: 'Aisle' }",
}))
  it(`a block of one's own that sends ${kind} cannot run a write twice at once`, async () => {
    const script = `customElements.define("a-seats", class extends HTMLElement {
      set data(rows) {
        const button = Object.assign(document.createElement("button"), { textContent: "Book" });
        button.onclick = () => this.dispatchEvent(new CustomEvent("allternit-action", {
          bubbles: true, composed: true, detail: { index: 0, row: ${copy} },
        }));
        this.replaceChildren(button);
      }
    })`;
    const kit = await openKit(
      kitApp([{ tag: "a-seats", script, path: "rows", actions: [action("book")] }], {
        list: { view: 0, handler: () => data({ rows: numbered(2) }) },
        book: { effect: "write" },
      }),
    );
    kit.hold("book");
    await kit.press("Book");
    await kit.take("book");
    await kit.press("Book");
    await kit.settle();
    expect(kit.calls()).to.eql([["book", { id: 0 }]]);
  });
