import { chromium } from "playwright";
import { launchOptions } from "../scripts/chromium.mjs";
import { interleave, type Row } from "./measure.js";
import type { RowsBench } from "./pages/rows.js";
import { pageScript, rows } from "./view-contenders.js";

type Task = Exclude<keyof RowsBench, "load">;
type Page = { rowsBench: RowsBench };

const RACES: [what: string, ours: Task, floor: Task, budget?: Row["budget"]][] = [
  ["Sort 100,000 rows by text", "sortText", "bareSortText", { timesFloor: 2 }],
  ["Sort 100,000 rows by number", "sortNumbers", "bareSortNumbers", { timesFloor: 2 }],
  ["Filter 100,000 rows, 1 s after focus", "filter", "bareFilter", { timesFloor: 2 }],
  ["Filter 100,000 rows, with none indexed yet", "filterAtOnce", "bareFilter"],
];

export default async function tableRows(): Promise<Row[]> {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: await pageScript("rows") });
    await page.evaluate(
      (json) => (window as unknown as Page).rowsBench.load(json),
      JSON.stringify(rows(100_000)),
    );
    const run = (task: Task) => (): Promise<number> =>
      page.evaluate((name) => (window as unknown as Page).rowsBench[name](), task);

    const table: Row[] = [];
    for (const [what, ours, floor, budget] of RACES) {
      table.push({
        what,
        unit: "ms",
        budget,
        ...(await interleave({ ours: run(ours), floor: run(floor) }, { rounds: 15 })),
      });
    }
    return table;
  } finally {
    await browser.close();
  }
}
