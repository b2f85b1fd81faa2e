import { expect } from "chai";
import { all, show } from "../../test/fixture.js";

const picture = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";
const rows = (length) =>
  Array.from({ length }, (_, n) => ({ name: `Item ${n}`, area: "North", n, m: n, picture }));
const actions = [{ label: "Book" }];
const choice = { type: "string", enum: ["first", "second"] };
const schema = {
  type: "object",
  properties: { period: choice, region: choice, channel: choice, search: { type: "string" } },
};
const facts = { title: "name", image: "picture", meta: ["n", "m"] };
const figures = { items: ["n", "m"].map((value) => ({ value, change: value })) };

/** Each has as many rows as its options lead one to expect. */
const CASES: [name: string, options: object, data: unknown][] = [
  ["stats", { fields: figures }, rows(2)[1]],
  ["stats", { fields: figures, actions }, rows(2)[1]],
  ["chart", { fields: { type: "line", x: "n", y: "m" } }, rows(5)],
  ["filters", { schema }, {}],
  ["card", { fields: { title: "name" } }, rows(1)[0]],
  ["card", { fields: { ...facts, subtitle: "area" }, actions }, rows(1)[0]],
  ["gallery", { fields: { title: "name", image: "picture" } }, rows(6)],
  ["gallery", { fields: { ...facts, subtitle: "area" }, actions }, rows(6)],
  ["compare", { fields: { image: "picture", columns: ["n", "m"] }, actions }, rows(3)],
  ["list", { fields: { title: "name", description: "area", pageSize: 3 } }, rows(3)],
];

describe("a skeleton", () => {
  for (const [name, options, data] of CASES)
    it(`is as high as the ${name} with ${JSON.stringify(options).slice(0, 110)}`, async () => {
      for (const width of [320, 720]) {
        const style = `width: ${width}px`;
        const element = await show(name, { ...options, style, status: "loading" });
        const before = element.offsetHeight;
        expect(all(element, ".bone")).not.to.eql([]);
        await Object.assign(element, { data, status: undefined }).updateComplete;
        expect(all(element, "[part=state]")).to.eql([]);
        expect(element.offsetHeight, `at ${width} px`).to.be.closeTo(before, 4);
      }
    });
});
