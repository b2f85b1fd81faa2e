import { appTool, defineApp, view, z } from "@allternit/apps-server";
import { fileURLToPath } from "node:url";
import { withApp } from "../../cli/dist/app/loader.js";
import { findProject } from "../../cli/dist/app/project.js";

export const READS = { readOnlyHint: true, destructiveHint: false };
export const WRITES = { readOnlyHint: false, destructiveHint: false };

/** Loads an example as the CLI does, `?view` imports included. */
export const loadExample = (name: string) =>
  withApp(
    findProject(fileURLToPath(new URL(`../../examples/${name}/server.ts`, import.meta.url))),
    (app) => app,
  );

export const tool = (name: string, options = {}) =>
  appTool({
    name,
    title: name,
    description: `A tool for tests, called ${name}.`,
    input: z.looseObject({}),
    annotations: READS,
    handler: (args) => ({
      content: [{ type: "text", text: `Ran ${name}` }],
      structuredContent: args,
    }),
    ...options,
  });

/** An app whose tool `show` has this View. */
export function appShowing(html: string, { tools = [], show = {}, app = {}, ...viewOptions } = {}) {
  const page = view({ uri: "ui://test/view.html", name: "Test", html, ...viewOptions });
  return defineApp({
    name: "Test",
    views: [page],
    tools: [tool("show", { view: page, ...show }), ...tools],
    ...app,
  });
}
