import { expect } from "chai";
import { one, show } from "../../test/fixture.js";

it("a chart writes a negative tick's sign, number and word in their order in a right-to-left language", async () => {
  const leftOf = (node, pattern) => {
    const range = new Range();
    const at = node.data.search(pattern);
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return range.getBoundingClientRect().left;
  };
  const data = [-2e6, 2e6].map((y, x) => ({ x, y }));
  for (const lang of ["ar-AE", "fa-IR", "ur-PK"])
    for (const y of ["number", { currency: "EUR" }]) {
      const element = await show("chart", { data, fields: { formats: { y } }, lang, dir: "rtl" });
      const node = [...one(element, ".side bdi").childNodes].find((each) => each instanceof Text);
      const [word, sign, number] = [/\p{L}/u, /[-−]/, /\p{N}/u].map((part) => leftOf(node, part));
      // The number is read first, from the right, and has its sign on its left.
      expect(word < sign && sign < number, `${lang}: ${node.data}`).to.equal(true);
    }
});
