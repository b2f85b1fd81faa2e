import { AppsBridge, resultData } from "@allternit/apps-bridge";
import { exposeTools } from "@allternit/apps-bridge/tools";
import { appTool, defineApp, z } from "@allternit/apps-server";
import { expectTypeOf } from "vitest";

const details = {
  title: "",
  description: "",
  annotations: { readOnlyHint: true, destructiveHint: false },
} as const;

const app = defineApp({
  name: "Typed",
  tools: [
    appTool({
      ...details,
      name: "add",
      input: { a: z.number(), b: z.number().default(1) },
      handler: ({ a, b }) => ({ structuredContent: { sum: a + b } }),
    }),
    appTool({
      ...details,
      name: "now",
      output: { at: z.string() },
      handler: () => ({ structuredContent: { at: "noon" } }),
    }),
  ],
});

const bridge = new AppsBridge<typeof app, "add">();

expectTypeOf(resultData(await bridge.callTool("add", { a: 1 }))).toEqualTypeOf<
  { sum: number } | undefined
>();
expectTypeOf((await bridge.callTool("now")).structuredContent).toEqualTypeOf<
  { at: string } | undefined
>();
expectTypeOf(bridge.state.input?.a).toEqualTypeOf<number | undefined>();
expectTypeOf((await bridge.firstResult()).structuredContent?.sum).toEqualTypeOf<
  number | undefined
>();
expectTypeOf((await bridge.request("resources/list")).resources[0]?.uri).toEqualTypeOf<
  string | undefined
>();
exposeTools(bridge, [{ name: "select", handler: () => ({}) }]);
await new AppsBridge().callTool("anything", { at: "all" });

// @ts-expect-error The app has no such tool.
await bridge.callTool("subtract", { a: 1 });
// @ts-expect-error `a` is a number.
await bridge.callTool("add", { a: "1" });
// @ts-expect-error `a` is required.
await bridge.callTool("add");
// @ts-expect-error The tool takes no `c`.
await bridge.callTool("add", { a: 1, c: 2 });
// @ts-expect-error The result has no `at`.
console.log((await bridge.callTool("add", { a: 1 })).structuredContent?.at);
// @ts-expect-error The state is read-only.
bridge.state.status = "result";
// @ts-expect-error There is no such display mode.
await bridge.requestDisplayMode("modal");
// @ts-expect-error The request needs a `uri`.
await bridge.request("resources/read", {});
// @ts-expect-error An artifact needs its content.
await window.allternit?.saveArtifact({ title: "", mimeType: "" });
