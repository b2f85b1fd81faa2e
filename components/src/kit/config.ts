import type { BridgeOptions } from "@allternit/apps-bridge";
import type { Kit, KitTool } from "./kit.js";

export interface ToolConfig extends Pick<KitTool, "name" | "title"> {
  readOnly?: true;
  destructive?: true;
  /** Only a tool that a form submits to has one. */
  inputSchema?: object;
  /** An index into `kits`. */
  kit?: number;
}

/** What the server writes into a kit View. */
export interface KitConfig {
  bridge: BridgeOptions;
  /** The View's own kit, then those that its actions can lead to. */
  kits: [Kit, ...Kit[]];
  /** Absent where the View only shows its result. */
  tools?: ToolConfig[];
}

/** Read on import, so only a View's own scripts may import more than types from here. */
export const config = JSON.parse(
  document.getElementById("allternit-kit")!.textContent,
) as KitConfig;

export function toolNamed(name: string | undefined): ToolConfig | undefined {
  return config.tools!.find((tool) => tool.name === name);
}
