import { expect } from "chai";
import { expectAccessible } from "../../test/accessible.js";
import { all, one, press, settled, show, text, texts } from "../../test/fixture.js";
import "../chart.js";

const day = (index) => new Date(Date.UTC(2026, 9, 1 + index)).toJSON().slice(0, 10);
const days = Array.from({ length: 90 }, (_, index) => ({
  day: day(index),
  web: 1000 * (index + 1),
  shop: 500,
}));
const regions = [
  { region: "EU", sales: 300 },
  { region: "US", sales: "150" },
  { region: "JP", sales: -50 },
];
const shares = regions.slice(0, 2);
const named = (count, name) =>
  Array.from({ length: count }, (_, index) => ({ name: name(index), n: index + 1 }));

const chart = (data, fields = {}, more = {}) =>
  show("chart", { data, fields, lang: "en", style: "width: 600px", ...more });
const boxOf = (element, selector) => one(element, selector).getBoundingClientRect();
const tooltip = (element) => texts(element, "[part=tooltip] > *");
const frames = async (count) => {
  while (count--) await new Promise(requestAnimationFrame);
};

async function key(element, ...keys) {
  for (const name of keys)
    one(element, "[part=plot]").dispatchEvent(new KeyboardEvent("keydown", { key: name }));
  await element.updateComplete;
}

/** At fractions of the plot's width and height. */
async function pointAt(element, x, y, { click = false, pointerType = "mouse" } = {}) {
  const { left, top, width, height } = boxOf(element, "[part=plot]");
  const init = { clientX: left + x * width, clientY: top + y * height, pointerType, detail: 1 };
  for (const type of click ? ["pointerdown", "click"] : ["pointermove"])
    one(element, "[part=plot]").dispatchEvent(new PointerEvent(type, init));
  await element.updateComplete;
}

/** The lengths of a series' bars, in pixels. */
function barHeights(element) {
  const bars = one(element, ".solid").getAttribute("d")!.split("Z").slice(0, -1);
  return bars.map((bar) => {
    const ys = [...bar.matchAll(/,([\d.]+)/g)].map(([, y]) => Number(y));
    return ys[0]! - ys[2]!;
  });
}

function actionsOf(element) {
  const sent: unknown[] = [];
  element.addEventListener("allternit-action", ({ detail }) => sent.push(detail));
  return sent;
}

describe("allternit-chart", () => {
  it("writes round, compact ticks in the field's format", async () => {
    const euros = { currency: "EUR", minor: true };
    const element = await chart(days, { y: "web", formats: { web: euros } });
    expect(texts(element, ".side")).to.eql(["€0", "€200", "€400", "€600", "€800", "€1K"]);
    expect(texts(element, "[part=tick]:not(.side)")).to.include.members(["Oct 1", "Oct 15"]);
  });

  it("gives the axis no unit that only one of its series has", async () => {
    const element = await chart(days, { formats: { web: { currency: "EUR" } } });
    expect(texts(element, ".side").at(-1)).to.equal("100K");
  });

  it("writes a compact field in full in the tooltip", async () => {
    const element = await chart([{ region: "EU", sales: 1234567 }], {
      formats: { sales: { notation: "compact" } },
    });
    await key(element, "Home");
    expect(tooltip(element)).to.eql(["EU", "Sales 1,234,567"]);
  });

  it("follows a scatter plot's points from one series to another by keys", async () => {
    const data = [
      { x: 1, y: 5, kind: "a" },
      { x: 2, y: 6, kind: "b" },
    ];
    const element = await chart(
      data,
      { type: "scatter", series: "kind" },
      { actions: [{ label: "Open" }] },
    );
    const sent = actionsOf(element);
    await key(element, "End", "Enter");
    expect(sent).to.eql([{ index: 0, row: data[1] }]);
  });

  it("writes years as years", async () => {
    const element = await chart([2024, 2025].map((year) => ({ year, n: 1 })));
    expect(texts(element, "[part=tick]:not(.side)")).to.eql(["2024", "2025"]);
  });

  it("draws bars from zero, in proportion, and losses downwards", async () => {
    const [eu, us, jp] = barHeights(await chart(regions));
    expect(eu / us).to.be.closeTo(2, 0.01);
    expect(eu / jp).to.be.closeTo(-6, 0.05);
  });

  it("leaves a gap for a null, and shows a point that stands alone", async () => {
    const element = await chart([1, 2, null, 3].map((y, x) => ({ x, y })));
    const [line, dots] = all(element, ".stroke").map((path) => path.getAttribute("d")!);
    expect([line.split("M").length - 1, dots.split("M").length - 1]).to.eql([2, 1]);
  });

  const awkward = {
    days,
    "one point": days.slice(0, 1),
    zeros: named(3, String).map((row) => ({ ...row, n: 0 })),
    "only nulls": days.map((row) => ({ day: row.day, n: null })),
    "long names": named(7, (index) => `${"Wide name ".repeat(9)}${index}.`),
    "200 categories": named(200, (index) => `Week ${index}`),
    "huge numbers": named(30, (index) => index * 1e9).map((row) => ({ ...row, n: row.n * -1e11 })),
  };
  for (const [name, data] of Object.entries(awkward)) {
    it(`keeps the labels of ${name} apart and inside, in every type and from 280 px`, async () => {
      const y = name === "days" || name === "one point" ? "web" : "n";
      for (const fields of [
        { type: "line" },
        { type: "area" },
        { type: "scatter" },
        { type: "bar" },
        { type: "bar", horizontal: true },
        { type: "bar", horizontal: false },
      ]) {
        for (const [width, dir] of [
          [280, "ltr"],
          [280, "rtl"],
          [700, "ltr"],
        ]) {
          const element = await chart(data, { ...fields, y }, { style: `width: ${width}px`, dir });
          const plot = boxOf(element, "[part=plot]");
          const boxes = all(element, "[part=tick]").map((tick) => tick.getBoundingClientRect());
          expect(boxes.length).to.be.above(2);
          expect(one(element, "svg").innerHTML).not.to.match(/NaN|Infinity/);
          boxes.forEach((a, index) => {
            expect(a.left >= plot.left - 1 && a.right <= plot.right + 1).to.equal(true);
            const touches = (b) =>
              a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2;
            expect(boxes.slice(0, index).some(touches)).to.equal(false);
          });
        }
      }
    });
  }

  it("lays bars down when their names would not fit, and pages through many", async () => {
    const element = await chart(named(45, (index) => `Product ${index}a`));
    expect(texts(element, ".side")).to.have.length(20);
    await press(element, "Next page");
    await press(element, "Next page");
    expect(text(element, "[part=pager]")).to.equal("41–45 of 45");
    expect(texts(element, ".side").at(-1)).to.equal("Product 44a");
  });

  it("draws again when its width changes", async () => {
    const element = await chart(days);
    element.style.width = "300px";
    await frames(3);
    expect(boxOf(element, ".stroke").right).to.be.closeTo(boxOf(element, "[part=plot]").right, 8);
  });

  it("draws 100,000 points with as many nodes as 1,000, and finds their one spike", async () => {
    const points = (count) =>
      Array.from({ length: count }, (_, x) => ({
        x: x / count,
        y: x === count / 2 + 1 ? 1000 : x % 7,
      }));
    for (const type of ["area", "bar", "scatter", "line"]) {
      const nodes = all(await chart(points(1000), { type }), "[part=plot] svg *").length;
      const element = await chart(points(100_000), { type });
      expect(all(element, "[part=plot] svg *")).to.have.length(nodes);
      expect(one(element, "svg").innerHTML.length).to.be.below(100_000);
      const [marks, plot] = [boxOf(element, "[part=series]"), boxOf(element, "[part=plot]")];
      expect(marks.top).to.be.closeTo(boxOf(element, ".grid").top, 5);
      await pointAt(element, ((marks.left + marks.right) / 2 - plot.left) / plot.width, 0.05);
      expect(tooltip(element)[1]).to.equal("Y 1,000");
    }
  });

  it("shows every series' value by pointer and by keys, inside the chart", async () => {
    const element = await chart(days, {}, { style: "width: 280px" });
    await pointAt(element, 1, 0);
    expect(tooltip(element)).to.eql(["Dec 29, 2026", "Web 90,000", "Shop 500"]);
    await key(element, "Home", "ArrowRight", "ArrowDown");
    expect([tooltip(element)[0], text(element, ".current")]).to.eql(["Oct 2, 2026", "Shop 500"]);
    for (let leap = 0; leap < 10; leap++) {
      await key(element, "PageDown");
      const [tip, plot] = [boxOf(element, "[part=tooltip]"), boxOf(element, "[part=plot]")];
      expect(
        tip.left >= plot.left && tip.right <= plot.right && tip.bottom <= plot.bottom,
      ).to.equal(true);
    }
    await key(element, "Escape");
    expect(tooltip(element)).to.eql([]);
  });

  it("runs categories from the right in a right-to-left page, and time still from the left", async () => {
    for (const [data, title] of [
      [regions, "EU"],
      [days, "Dec 29, 2026"],
    ]) {
      const element = await chart(data, {}, { dir: "rtl" });
      await pointAt(element, data === days ? 1 : 0.85, 0.5);
      expect(tooltip(element)[0]).to.equal(title);
    }
  });

  it("refuses series whose amounts one axis would misstate", async () => {
    for (const [shop, error] of [
      [{ currency: "usd" }, "cannot compare EUR and USD"],
      [{ currency: "EUR", minor: true }, 'give "minor" to all'],
    ]) {
      const element = await chart(days, { formats: { web: { currency: "EUR" }, shop } });
      expect(text(element, "[role=alert]")).to.include(error);
    }
  });

  it("turns a series off from the legend, and fits the axis to the rest", async () => {
    const element = await chart(days);
    await press(element, "Web");
    expect(all(element, "[part=series]")).to.have.length(1);
    expect(texts(element, ".side").at(-1)).to.equal("500");
    expect(text(element, "[part=legend] [aria-pressed=false]")).to.equal("Web");
    await press(element, "Shop");
    expect(all(element, "[part=series]")).to.have.length(2);
  });

  it("sends its first action with the row of the bar that is chosen", async () => {
    const data = [
      { x: "a", kind: "low", y: 1 },
      { x: "a", kind: "high", y: 1 },
    ];
    const element = await chart(
      data,
      { type: "bar", series: "kind", stacked: true },
      { actions: [{ label: "Open" }] },
    );
    const sent = actionsOf(element);
    await pointAt(element, 0.5, 0.2, { click: true });
    await key(element, "ArrowUp", "Enter");
    expect(sent).to.eql([
      { index: 0, row: data[1] },
      { index: 0, row: data[0] },
    ]);
  });

  it("opens on a finger's second tap, and not where the action does not apply", async () => {
    const element = await chart(
      regions,
      {},
      { actions: [{ label: "Open", when: { region: "EU" } }] },
    );
    const sent = actionsOf(element);
    await pointAt(element, 0.9, 0.5, { click: true });
    await pointAt(element, 0.2, 0.5, { click: true, pointerType: "touch" });
    expect([sent, tooltip(element)[0]]).to.eql([[], "EU"]);
    await pointAt(element, 0.2, 0.5, { click: true, pointerType: "touch" });
    expect(sent).to.eql([{ index: 0, row: regions[0] }]);
  });

  it("has its numbers as a table for screen readers, and all of them on request", async () => {
    const element = await chart(days);
    await frames(3);
    expect(all(element, ".unseen tbody tr")).to.have.length(90);
    one(element, "[title='Show as a table']").click();
    await settled(element);
    await press(element, "Next page");
    expect(texts(element, ".sheet tr > *").slice(0, 6)).to.eql([
      "Day",
      "Web",
      "Shop",
      "Oct 11, 2026",
      "11,000",
      "500",
    ]);
  });

  it("says what it leaves out", async () => {
    const data = named(10, String).map((row) => ({ ...row, x: 1 }));
    const element = await chart([...data, { name: "9", x: 2, n: "?" }], { x: "x", series: "name" });
    expect(texts(element, ".chart > p")).to.eql([
      "Showing the 8 largest of 10 series.",
      "Values that could not be drawn: 1",
    ]);
  });

  it("gives a donut its shares and total, with the smallest slices as one", async () => {
    const element = await chart(
      named(10, (index) => `N${index}`),
      { type: "donut" },
    );
    expect(texts(element, "[part=legend] button").slice(-2)).to.eql(["N9 18%", "Other (3) 11%"]);
    expect(text(element, "[part=total]")).to.equal("55 Total");
    await pointAt(element, 0.52, 0.1);
    expect(tooltip(element)).to.eql(["N3", "7% 4"]);
  });

  it("refuses what it cannot draw truthfully", async () => {
    const mixed = [
      { x: "a", y: 1, in: "EUR" },
      { x: "b", y: 1, in: "JPY" },
    ];
    for (const [data, fields, message] of [
      [regions, { type: "donut" }, '"JP" is negative'],
      [mixed, { formats: { y: { currency: { field: "in" } } } }, "cannot compare EUR and JPY"],
      [regions, { type: "pie" }, 'Unknown chart type "pie"'],
      [{ rows: [] }, {}, "Expected an array of objects"],
    ] as const)
      expect(text(await chart(data, fields), "[role=alert]")).to.contain(message);
  });

  it("takes its colours from the look pack, and else the first from the brand", async () => {
    const element = await chart(
      days,
      {},
      { style: "--vp-color-brand: red; --vp-color-chart-2: blue" },
    );
    const strokes = all(element, ".stroke:first-of-type").map(
      (line) => getComputedStyle(line).stroke,
    );
    expect(strokes).to.eql(["rgb(255, 0, 0)", "rgb(0, 0, 255)"]);
  });

  it("is as high while it loads, or is empty, as with its data", async () => {
    for (const type of ["line", "bar", "donut"]) {
      const { offsetHeight } = await chart(shares, { type });
      expect((await chart([], { type }, { status: "loading" })).offsetHeight).to.equal(
        offsetHeight,
      );
      expect((await chart([], { type })).offsetHeight).to.equal(offsetHeight);
    }
  });

  it("has no accessibility violations in any state", async () => {
    await expectAccessible("chart", [{ data: regions }]);
    const check = async (element) => expect((await window.axe.run(element)).violations).to.eql([]);
    for (const [data, type] of [
      [days.slice(0, 12), "area"],
      [named(21, (index) => `${index} of many`), "bar"],
      [shares, "donut"],
    ]) {
      const element = await chart(
        data,
        { type },
        { heading: "Sales", actions: [{ label: "Open" }] },
      );
      await frames(3);
      all(element, "[part=legend] button")[0]?.click();
      await element.updateComplete;
      await key(element, "Home");
      await check(element);
      one(element, "[title]").click();
      await element.updateComplete;
      await check(element);
    }
  });
});

it("lays bars down rather than cut a name, however wide the values' labels are", async () => {
  const data = ["Europe", "Americas", "Asia", "Oceania", "Africa"].map((region, index) => ({
    region,
    sales: 250_000 * (index + 1),
  }));
  const formats = { sales: { currency: "CHF", currencyDisplay: "name" } };
  for (let width = 360; width <= 520; width += 20) {
    const style = `width: ${width}px`;
    const element = await chart(data, { type: "bar", formats }, { style });
    const name = all(element, "[part=tick]").find((tick) => tick.textContent === "Americas");
    expect(name.scrollWidth, style).to.be.at.most(name.clientWidth);
  }
});
