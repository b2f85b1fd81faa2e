// What the manual has pictures of: the code on its pages, and the examples.

import {
  appTool,
  defineApp,
  view,
  type App,
  type Kit,
  type Tool,
  type z,
} from "@allternit/apps-server";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import sales from "../../examples/sales/server.js";
import stays from "../../examples/stays/server.js";
import tickets from "../../examples/tickets/server.js";

export interface Subject {
  name: string;
  app: App;
  width: number;
}

/** What a block of code on the gallery page exports. */
interface Sample {
  kit: Kit;
  data: object;
  input?: Record<string, z.ZodType>;
  tools?: Tool[];
}

export const root = new URL("../../", import.meta.url);

const APP_WIDTH = 720;
/** The picture stands beside its code, so it is drawn as narrow as figures in one row allow. */
const README_WIDTH = 540;
const FIRST_CODE = /^```ts\n(.*?)^```/ms;
const PICTURE_THEN_CODE =
  /<img src="pictures\/([\w-]+)\.png" width="(\d+)".*\n\n```ts\n([^]*?)^```/gm;

const read = (page: string): string => readFileSync(new URL(page, root), "utf8");

/** Runs the code from inside the repository, where its imports resolve. */
async function run(name: string, code: string): Promise<unknown> {
  const file = new URL(`.allternit/pictures/${name}.ts`, root);
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, code);
  return import(file.href);
}

function appAround({ kit, data, input = {}, tools = [] }: Sample, photos: string[]): App {
  const screen = view({ uri: "ui://sample/view.html", name: "Sample", kit });
  const json = JSON.stringify(data).replace(
    /https:\/\/example\.com\/(\d)\.jpg/g,
    (_, number: string) => photos[Number(number) - 1]!,
  );
  const show = appTool({
    name: "show",
    title: "Show",
    description: "Show the sample.",
    input,
    annotations: { readOnlyHint: true, destructiveHint: false },
    view: screen,
    handler: () => ({ structuredContent: JSON.parse(json) as Record<string, unknown> }),
  });
  return defineApp({ name: "Sample", views: [screen], tools: [show, ...tools] });
}

export async function subjects(): Promise<Subject[]> {
  const firstOn = (name: string, page: string) => run(name, FIRST_CODE.exec(read(page))![1]!);
  const { default: dashboard } = (await firstOn("dashboard", "docs/dashboard.md")) as {
    default: App;
  };
  const apps: Record<string, App> = { sales, stays, tickets, dashboard };
  const all = Object.entries(apps).map(([name, app]) => ({ name, app, width: APP_WIDTH }));

  // The README has only a View, which shows the dashboard's data.
  const readme = (await firstOn("readme", "README.md")) as { dashboard: { kit: Kit } };
  const { structuredContent: week } = await dashboard.call("show_week", {});
  const sample = { kit: readme.dashboard.kit, data: week as object };
  all.push({ name: "readme", app: appAround(sample, []), width: README_WIDTH });

  // The samples' photos are at made-up addresses, so the landscapes of the stays stand in.
  const found = await stays.call("search_stays", {});
  const photos = found.structuredContent!.stays.map(({ picture }) => picture);
  for (const [, name, width, code] of read("docs/gallery.md").matchAll(PICTURE_THEN_CODE)) {
    const sample = (await run(name!, code!)) as Sample;
    all.push({ name: name!, app: appAround(sample, photos), width: Number(width) });
  }
  return all;
}
