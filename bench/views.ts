import { chromium, type Page } from "playwright";
import { scriptTag } from "@allternit/apps-shim/html";
import { launchOptions } from "../scripts/chromium.mjs";
import { mountView, withHost, withWarmHost } from "./hosts.js";
import { exactly, interleave, type Row, type Sample } from "./measure.js";
import { CARD, pageScript, rows, VIEWS } from "./view-contenders.js";

type Name = keyof typeof VIEWS;

const probe = scriptTag(await pageScript("probe"));
const CALLS = 300;
const INTERFACES = {
  weather: "kit View",
  scriptTag: "script tag",
  esm: "ESM import",
  element: "element script",
  shimmed: "shimmed View",
} as const;
const TABLES = {
  table: "kit View",
  tableInPage: "element in a page",
  react: "React hook",
} as const;
const TABLE_VIEWS = Object.keys(TABLES) as (keyof typeof TABLES)[];
const CARD_VIEWS = Object.keys(INTERFACES) as (keyof typeof INTERFACES)[];

const mount = (page: Page, name: Name, data: object, options = {}): Promise<number> =>
  mountView(page, VIEWS[name], probe, data, options);

function race<Ours extends Name>(
  names: Ours[],
  measure: (name: Name) => Promise<number>,
  rounds: number,
): Promise<Record<Ours | "peer" | "floor", Sample>> {
  const all = [...names, "peer", "floor"] as const;
  const contenders = Object.fromEntries(all.map((name) => [name, () => measure(name)]));
  return interleave(contenders, { rounds });
}

async function heapAfterRender(page: Page, name: Name): Promise<number> {
  await mount(page, name, CARD);
  const session = await page.context().newCDPSession(page.frame("view")!);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize / 2 ** 20;
}

async function roundTrip(page: Page, name: Name): Promise<number> {
  await mount(page, name, CARD);
  return page.frame("view")!.evaluate(async (count) => {
    const { callTool } = window as unknown as { callTool: () => Promise<unknown> };
    for (let call = 0; call < count / 3; call++) await callTool();
    const start = performance.now();
    for (let call = 0; call < count; call++) await callTool();
    return (performance.now() - start) / count;
  }, CALLS);
}

export default async function views(): Promise<Row[]> {
  const browser = await chromium.launch(launchOptions);
  const table: Row[] = [];
  const add = <Ours extends string>(
    what: string,
    samples: Record<Ours | "peer" | "floor", Sample>,
    name: Ours,
    budget?: Row["budget"],
  ): void => {
    table.push({
      what,
      unit: "ms",
      ours: samples[name],
      peer: samples.peer,
      floor: samples.floor,
      budget,
    });
  };
  try {
    const warm = await withWarmHost(browser, (page) =>
      race(CARD_VIEWS, (name) => mount(page, name, CARD), 29),
    );
    for (const name of CARD_VIEWS) {
      const budget = name === "weather" ? { timesBetter: 3.2 } : undefined;
      add(`Card, warm renderer: ${INTERFACES[name]}`, warm, name, budget);
    }

    const fresh = await race(
      ["weather"],
      (name) => withHost(browser, (page) => mount(page, name, CARD)),
      31,
    );
    add("Card, fresh renderer: kit View", fresh, "weather", { timesBetter: 2.5 });

    const again = await withWarmHost(browser, (page) =>
      race(["weather"], (name) => mount(page, name, CARD, { seenBefore: true }), 45),
    );
    add("Card, warm renderer, the same View again: kit View", again, "weather", { timesBetter: 2 });

    for (const count of [3, 10_000]) {
      const data = { rows: rows(count) };
      const samples = await withWarmHost(browser, (page) =>
        race(TABLE_VIEWS, (name) => mount(page, name, data), 7),
      );
      for (const name of TABLE_VIEWS)
        add(
          `${count.toLocaleString("en")} rows, to the first rows: ${TABLES[name]}`,
          samples,
          name,
          count > 3 && name === "table" ? { timesBetter: 8 } : undefined,
        );
    }

    const heap = await race(
      ["weather"],
      (name) => withHost(browser, (page) => heapAfterRender(page, name)),
      1,
    );
    const aboveFloor = ({ median }: Sample) => exactly(median - heap.floor.median);
    table.push({
      what: "Card, JS heap above the floor",
      unit: "MiB",
      ours: aboveFloor(heap.weather),
      peer: aboveFloor(heap.peer),
      budget: { timesBetter: 4 },
    });

    const calls = await withWarmHost(browser, (page) =>
      race(["scriptTag"], (name) => roundTrip(page, name), 31),
    );
    add("`tools/call` round trip in the View", calls, "scriptTag", { timesFloor: 1.15 });
    return table;
  } finally {
    await browser.close();
  }
}
