// Reads tool names, arguments and data from `typeof app`, with no import of the server.

import type { JsonObject } from "./mcp.js";

/** What the bridge needs of an app's type. `defineApp` returns one. */
export interface AppShape {
  readonly tools: readonly {
    readonly name: string;
    readonly "~types"?: { args: unknown; data: unknown };
  }[];
}

/** The default: any tool name, with any arguments. */
export interface UntypedApp {
  readonly tools: readonly { name: string; "~types"?: { args: JsonObject; data: JsonObject } }[];
}

type Types<Tool, Name> = Tool extends { name: infer Own; "~types"?: infer Declared }
  ? Name extends Own
    ? NonNullable<Declared>
    : never
  : never;

export type ToolName<App extends AppShape> = App["tools"][number]["name"];

export type ToolArgs<App extends AppShape, Name = ToolName<App>> =
  Types<App["tools"][number], Name> extends { args: infer Args } ? Args : never;

export type ToolData<App extends AppShape, Name = ToolName<App>> =
  Types<App["tools"][number], Name> extends { data: infer Data } ? Data : never;

/** Arguments may be left out only where the tool requires none. */
export type CallParameters<Args, Options> = {} extends Args
  ? [args?: Args, options?: Options]
  : [args: Args, options?: Options];
