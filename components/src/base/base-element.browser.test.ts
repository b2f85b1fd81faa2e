import "axe-core/axe.min.js";
import { expect } from "chai";
import { all, enter, one, press, settled, show, text } from "../../test/fixture.js";

const order = { name: "A-1", site: "https://example.com", status: "paid", lines: [{ sku: "x" }] };
const formats = { site: "link", status: "badge" };
const rows = Array.from({ length: 12 }, () => order);
const schema = {
  type: "object",
  required: ["name"],
  properties: {
    name: { type: "string", description: "Who it is for." },
    size: { enum: ["S", "M"] },
    gift: { type: "boolean" },
    extras: { type: "array", items: { enum: ["Box", "Card"] } },
    lines: { type: "array", items: { properties: { sku: { type: "string" } } } },
    raw: {},
  },
};
const FILLED = {
  card: { data: order, fields: { formats, url: "site" } },
  detail: { data: order, fields: { formats, title: "name" } },
  table: { data: rows, fields: { formats }, heading: "Orders" },
  list: { data: rows, fields: { formats } },
  form: { schema, data: { lines: [{}] }, heading: "Order" },
};

const page = document.documentElement;

async function violations(element) {
  const { violations } = await window.axe.run(element, { resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

afterEach(() => {
  page.removeAttribute("style");
  document.querySelector("main")?.removeAttribute("style");
});

for (const [name, filled] of Object.entries(FILLED)) {
  describe(`allternit-${name}`, () => {
    const states = {
      "Loading…": { status: "loading" },
      "Nothing to show": {},
      "Something went wrongNo stock": { status: "error", message: "No stock" },
      CancelledStopped: { status: "cancelled", message: "Stopped" },
    };

    it("announces its loading, empty, error and cancelled states", async () => {
      for (const [shown, properties] of Object.entries(states)) {
        const region = properties.status === "error" ? "[role=alert]" : "[role=status]";
        expect(text(await show(name, properties), region)).to.equal(shown);
      }
    });

    it("shows a result's text when there is no data", async () => {
      expect(text(await show(name, { message: "All done." }))).to.contain("All done.");
    });

    it("says what it expected of data of the wrong shape", async () => {
      const element = await show(name, { data: 7 });
      expect(text(element, "[role=alert]")).to.match(/Expected .+, but got a number\./);
    });

    it("fits in 280 px", async () => {
      const element = await show(name, filled);
      element.parentElement.style.width = "280px";
      const edge = element.getBoundingClientRect().right;
      const outside = all(element, "*").filter((each) => each.getBoundingClientRect().right > edge);
      expect(outside.map((each) => each.outerHTML)).to.eql([]);
    });

    for (const colorScheme of ["light", "dark"]) {
      it(`has no axe violation in any state in ${colorScheme}`, async () => {
        page.style.colorScheme = colorScheme;
        for (const properties of [filled, ...Object.values(states)]) {
          expect(await violations(await show(name, properties))).to.eql([]);
        }
      });
    }
  });
}

for (const colorScheme of ["light", "dark"]) {
  it(`has no axe violation while a form fails, asks and succeeds in ${colorScheme}`, async () => {
    page.style.colorScheme = colorScheme;
    const form = await show("form", { ...FILLED.form, data: {}, confirm: true });
    form.addEventListener("allternit-submit", (event) =>
      event.respondWith(Promise.resolve({ content: [] })),
    );
    await press(form, "Submit");
    expect(await violations(form)).to.eql([]);
    await enter(form, "[name=name]", "Contoso");
    await press(form, "Submit");
    expect(await violations(form)).to.eql([]);
    await press(form, "Confirm");
    expect(text(form, "[part=notice]")).to.equal("Done");
    expect(await violations(form)).to.eql([]);
  });
}

describe("attributes", () => {
  it("reads data and fields as JSON", async () => {
    const element = await show("detail");
    element.setAttribute("data", '{ "city": "Tokyo", "rain": 3 }');
    element.setAttribute("fields", '{ "title": "city" }');
    await element.updateComplete;
    expect(text(element, "h2")).to.equal("Tokyo");
  });

  for (const name of ["fields", "actions", "query", "place", "bulk"]) {
    it(`reports ${name} whose JSON does not parse`, async () => {
      const element = await show("table", { data: [order] });
      element.setAttribute(name, "{ title: 'name' }");
      await element.updateComplete;
      expect(text(element, "[role=alert]")).to.contain("not valid JSON");
    });
  }

  it("takes replacements for its own strings", async () => {
    expect(text(await show("table", { strings: { empty: "Nichts da" } }))).to.equal("Nichts da");
  });
});

describe("theme", () => {
  const surface = (element) => getComputedStyle(one(element, "[part=frame]")).backgroundColor;

  it("follows the page's colour scheme as it changes", async () => {
    const element = await show("detail", { data: order });
    expect(surface(element)).to.equal("rgb(255, 255, 255)");
    page.style.colorScheme = "dark";
    expect(surface(element)).to.equal("rgb(24, 24, 27)");
  });

  it("prefers the look pack to the host's variables, and those to its defaults", async () => {
    const element = await show("detail", { data: order });
    page.style.setProperty("--color-background-primary", "rgb(1, 1, 1)");
    expect(surface(element)).to.equal("rgb(1, 1, 1)");
    page.style.setProperty("--vp-color-surface", "rgb(2, 2, 2)");
    expect(surface(element)).to.equal("rgb(2, 2, 2)");
  });

  it("keeps to a look pack's own scheme in a dark page", async () => {
    const element = await show("detail", { data: order });
    page.style.cssText = "color-scheme: dark; --vp-color-scheme: light";
    await settled(element);
    expect(surface(element)).to.equal("rgb(255, 255, 255)");
  });
});
