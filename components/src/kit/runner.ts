import type { ToolResult } from "@allternit/apps-bridge";
import { stateContent } from "../base/content.js";
import { hostBridge } from "../base/host.js";
import { config } from "./config.js";
import { Screen, type Source } from "./screen.js";

/** A guess could repeat the wrong call, so among several tools only the host's word counts. */
const hostSource: Source = () => {
  const { input, context } = hostBridge().state;
  const tools = config.tools!.filter((tool) => tool.kit === 0);
  const named = tools.find(({ name }) => name === context.toolInfo?.tool?.name);
  return [tools.length === 1 ? tools[0] : named, input];
};

/** Runs a kit View that can call tools. Its first screen shows what the host sends. */
export function runKit(): void {
  const screen = new Screen(config.kits[0], hostSource);
  let shown: ToolResult | undefined;
  hostBridge().subscribe((state) => {
    const result = state.status === "result" ? state.result : undefined;
    if (!result) screen.showContent(stateContent(state, undefined));
    else if (result !== shown) screen.show(result);
    shown = result;
  });
}
