// What the server writes into a kit View: its blocks, with all that the tools' schemas can tell.

import type { BridgeOptions, JsonObject } from "@allternit/apps-bridge";
import type { Conditions } from "../base/conditions.js";
import type { Format } from "../values/format.js";

export interface KitConfig {
  bridge: BridgeOptions;
  /** The View's own screen, then those that its actions can open. */
  screens: [BlockPlan, ...BlockPlan[]];
  /** The tools that those screens call or come from. */
  tools: ToolPlan[];
  /** The host draws a border, so the screens draw none. */
  framed?: true;
}

export interface ToolPlan {
  name: string;
  title: string;
  readOnly?: true;
  destructive?: true;
  /** No model may see its results. */
  hidden?: true;
  /** It has no arguments, so those of a call are known though the host sent none. */
  bare?: true;
  /** The values of the arguments that a call leaves out. */
  defaults?: JsonObject;
  /** The index of the screen that shows its results. */
  screen?: number;
}

export interface BlockPlan {
  tag: string;
  path?: string;
  /** The schema lets the data at `path` be missing. */
  optional?: true;
  /** The data does not come from the result. */
  dataless?: true;
  /** It is not dimmed while another result loads. A container is so if it holds a filter or a search. */
  steady?: true;
  when?: Conditions;
  /** Given to the element once. */
  properties?: Record<string, unknown> & { strings?: object };
  blocks?: BlockPlan[];
  uses?: Partial<Uses>;
}

/** What a block can do beyond showing data. Each is linked from `inline/use-<name>.ts`. */
export interface Uses {
  holes: HolesPlan;
  /** By the key of a format, the reference that gives its currency. */
  currencies: Record<string, string>;
  paging: PagingPlan;
  filters: FiltersPlan;
  submit: SubmitPlan;
  choices: Record<string, ChoicesPlan>;
  actions: ActionsPlan;
  poll: { every: number; while?: Conditions };
  expand: true;
  /** Back, progress and the screen's own notices. */
  chrome: true;
}

/** The formats of the references in some text. */
export type HoleFormats = Record<string, Format>;

export interface HolesPlan {
  /** The element's properties that are made from text with holes. */
  texts: { heading?: string; data?: string };
  formats?: HoleFormats;
}

export interface QueryNames {
  /** The argument that takes what the user typed in the search box. */
  search?: string;
  /** The argument that takes the field to sort by. If it is an enum, only those fields sort. */
  sort?: string;
  /** The argument that takes `"asc"` or `"desc"`. */
  direction?: string;
  /** The argument that takes how many rows to skip. */
  offset?: string;
  /** The argument that takes how many rows to give. */
  limit?: string;
  /** The field of the result that holds how many rows there are in all. */
  total?: string;
}

export interface PagingPlan extends QueryNames {
  sortable?: true | string[];
  /** What an empty search box sends, where the tool requires that argument. */
  blank?: "";
  /** Sent as `limit` where neither the call nor the schema has one. */
  pageSize?: number;
  /** `takes` are the tool's arguments, unless it takes any. */
  more?: { tool: string; cursor: string; takes?: string[] };
}

export interface FiltersPlan {
  /** The arguments that say where in the rows a call starts, which another filter makes void. */
  resets: string[];
}

export interface ArgumentPlan {
  /** A reference. Without one, the argument is `value`. */
  from?: string;
  value?: unknown;
  /** Without it, the call must not be made. */
  required?: true;
  nullable?: true;
  /** No schema vouches for the reference, so it may be a wrong name. */
  unchecked?: true;
}

export type ArgumentsPlan = Record<string, ArgumentPlan>;

export interface SubmitPlan {
  tool?: string;
  args?: ArgumentsPlan;
}

export interface ChoicesPlan {
  path?: string;
  tool?: string;
  search?: string;
  /** What an empty search box sends, where the tool requires that argument. */
  blank?: "";
  value?: string;
  label?: string;
}

export interface ActionPlan {
  label: string;
  primary?: boolean;
  when?: Conditions;
  tool?: string;
  /** The files in the tool's result are what the user asked for. */
  downloads?: true;
  args?: ArgumentsPlan;
  link?: string;
  message?: string;
  formats?: HoleFormats;
}

export interface ActionsPlan {
  each: ActionPlan[];
  bulk?: ActionPlan[];
}
