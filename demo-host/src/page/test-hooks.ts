import type { Finding } from "@allternit/look-packs";
import type { LoggedMessage, TestHooks, TestRequest, TestUpdate } from "../api.js";
import { findTool } from "./opening.js";
import type { Workbench } from "./workbench.js";

/** The page's half of `openView`. */
export function testHooks(bench: Workbench, loaded: Promise<boolean>): TestHooks {
  let told: unknown;

  function follow(binding: string): void {
    const send = (window as unknown as Record<string, (update: TestUpdate) => Promise<void>>)[
      binding
    ]!;
    let problems: Finding[] = [];
    bench.addEventListener("message", (event) => {
      told = send({ message: (event as CustomEvent<LoggedMessage>).detail });
    });
    bench.addEventListener("change", () => {
      const next = bench.problems;
      if (
        next.length !== problems.length ||
        next.some((problem, index) => problem !== problems[index])
      )
        told = send({ problems: (problems = next) });
    });
  }

  return {
    async openForTest(json, binding) {
      const { tool: name, args, result, refuseWrites } = JSON.parse(json) as TestRequest;
      if (!(await loaded)) return bench.notice;
      try {
        const tool = findTool(bench, name);
        if (!tool.viewUri) return `The tool "${name}" has no View.`;
        follow(binding);
        if (refuseWrites) bench.configure({ viewWrites: "refuse" });
        bench.update({ draft: { name, args } });
        await bench.run(tool, args, result && { content: [], ...result });
        await told;
        return undefined;
      } catch (error) {
        return (error as Error).message;
      }
    },
    async closeForTest() {
      await Promise.all(bench.calls.map((call) => call.closeView()));
      await told;
    },
  };
}
