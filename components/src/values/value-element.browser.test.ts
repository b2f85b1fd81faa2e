import { expect } from "chai";
import { all, one, show, text, texts } from "../../test/fixture.js";

const AWKWARD = {
  nothing: null,
  blank: "",
  missing: undefined,
  notANumber: NaN,
  zero: 0,
  no: false,
  emptyList: [],
  emptyObject: {},
  mixed: [1, "two", null, [3], { four: 4 }],
  nested: { a: { b: { c: { d: { e: 1 } } } } },
  when: new Date("2027-01-02T03:04:05Z"),
  arabic: "مرحبا 🎉",
  unbroken: "x".repeat(400),
};

describe("values", () => {
  for (const [name, data] of Object.entries({
    detail: AWKWARD,
    card: AWKWARD,
    table: [AWKWARD, { extra: 1 }, null, "loose"],
    list: [AWKWARD, {}, null, "loose"],
  })) {
    it(`reads well in a ${name}, whatever they are`, async () => {
      const element = await show(name, { data });
      expect(text(element)).to.contain("مرحبا 🎉").and.contain("2027-01-02T03:04:05");
      expect(text(element)).not.to.match(/\[object|undefined|NaN|null/);
      const frame = one(element, "[part=frame]");
      expect(frame.scrollWidth).to.equal(frame.clientWidth);
    });
  }

  it("tells zero and false from blank", async () => {
    const element = await show("detail", { data: { a: 0, b: false, c: null, d: 2027 } });
    expect(texts(element, "dd")).to.eql(["0", "No", "—", "2027"]);
  });

  it("draws a long array only once it is opened, and then all of it", async () => {
    const element = await show("detail", { data: { ids: [...Array(500).keys()] } });
    expect(text(element, "dd")).to.equal("Items (500)");
    one(element, "summary").click();
    await element.updateComplete;
    expect(all(element, "dd bdi")).to.have.length(500);
  });

  it("opens a value that contains itself one level at a time", async () => {
    const data = { name: "loop" };
    data.self = data;
    const element = await show("detail", { data });
    one(element, "summary").click();
    await element.updateComplete;
    expect(all(element, "details")).to.have.length(2);
  });

  it("labels and formats nested values by their dot path", async () => {
    const element = await show("detail", {
      lang: "de",
      data: { lines: [{ price: 1234.5 }] },
      fields: { labels: { "lines.price": "Preis" }, formats: { "lines.price": "number" } },
    });
    expect(texts(element, "dd dt, dd dd")).to.eql(["Preis", "1.234,5"]);
  });

  it("names the keys that came when no named column is among them", async () => {
    const element = await show("detail", { data: { a: 1, b: 2 }, fields: { columns: ["c"] } });
    expect(text(element)).to.contain(
      "Expected the fields c, but got an object with the keys: a, b.",
    );
  });

  it("names a format that does not exist", async () => {
    const element = await show("card", { data: { a: 1 }, fields: { formats: { a: "money" } } });
    expect(text(element, "[role=alert]")).to.contain('Unknown format "money"');
  });

  it("colours a badge by its whole value", async () => {
    const data = { a: "Paid", b: "not paid", c: "failed" };
    const formats = { a: "badge", b: "badge", c: "badge" };
    const badges = all(await show("detail", { data, fields: { formats } }), "[part=badge]");
    expect(badges.map((each) => each.dataset.tone)).to.eql(["success", "neutral", "danger"]);
  });
});

describe("hostile data", () => {
  it("shows markup as text, in values, keys and labels", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const fields = { labels: { a: markup } };
    const element = await show("table", { data: [{ a: markup, [markup]: 1 }], fields });
    expect(all(element, "img")).to.eql([]);
    expect(texts(element, "td")[0]).to.equal(markup);
  });

  it("links only to http, https and mailto", async () => {
    const urls = [
      "javascript:alert(1)",
      " java\nscript:1",
      "data:text/html,x",
      "//a.test",
      "HTTPS://a.test/",
      "mailto:x@a.test",
    ];
    const data = urls.map((url) => ({ name: "Link", url }));
    const element = await show("list", { data, fields: { title: "name", url: "url" } });
    expect(all(element, "a").map((each) => each.href)).to.eql([
      "https://a.test/",
      "mailto:x@a.test",
    ]);
  });

  it("loads no image that is neither https nor an image's data URL", async () => {
    const sources = ["javascript:1", "/local.png", "data:text/html,x", "data:image/gif;base64,"];
    const data = sources.map((image) => ({ name: "Picture", image }));
    const element = await show("list", { data, fields: { image: "image" } });
    expect(all(element, "img").map((each) => each.src)).to.eql(["data:image/gif;base64,"]);
  });

  it("treats __proto__ and constructor as keys like any other", async () => {
    const data = JSON.parse('[{ "__proto__": { "polluted": 1 }, "constructor": "c" }, { "a": 1 }]');
    const element = await show("table", { data, fields: { labels: {}, formats: {} } });
    expect(texts(element, "td")).to.eql(["Polluted 1", "c", "—", "—", "—", "1"]);
    expect({}.polluted).to.equal(undefined);
  });
});

describe("allternit-card", () => {
  it("shows every key when no field is placed, with a name as its title", async () => {
    const element = await show("card", { data: { id: 7, name: "Desk", inStock: true } });
    expect(texts(element, "h2, dt, dd")).to.eql(["Desk", "ID", "7", "In stock", "Yes"]);
  });

  it("shows only the fields that are placed", async () => {
    const data = { id: 7, a: { b: "Desk" }, by: "Contoso", about: "Oak.", price: 5 };
    const fields = { title: "a.b", subtitle: "by", description: "about", meta: ["price"] };
    const element = await show("card", { data, fields });
    expect(texts(element, "article > *")).to.eql(["Desk", "Contoso", "Oak.", "Price 5"]);
  });
});
