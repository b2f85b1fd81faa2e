/** `"{color.blue}"`, or a JSON Pointer such as `{ $ref: "#/color/blue/$value" }`. */
export type Reference = `{${string}}` | { $ref: string };

export type TokenType =
  | "color"
  | "dimension"
  | "duration"
  | "number"
  | "fontFamily"
  | "fontWeight"
  | "cubicBezier"
  | "strokeStyle"
  | "border"
  | "transition"
  | "shadow"
  | "gradient"
  | "typography";

export interface ColorValue {
  colorSpace: string;
  components: readonly (number | "none" | Reference)[];
  alpha?: number | Reference;
  hex?: string;
}

/** A dimension or a duration. */
export interface DimensionValue {
  value: number | Reference;
  unit: string;
}

export type TokenValue =
  | string
  | number
  | boolean
  | ColorValue
  | DimensionValue
  | readonly TokenValue[]
  | { readonly [part: string]: TokenValue | undefined };

interface Properties {
  /** Any string is allowed, because that is the type an imported JSON file has. */
  $type?: TokenType | (string & {});
  $description?: string;
  $deprecated?: boolean | string;
  $extensions?: Record<string, unknown>;
}

export type DesignToken = Properties & ({ $value: TokenValue } | { $ref: string });

export interface TokenGroup extends Properties {
  $extends?: string | { $ref: string };
  $root?: DesignToken;
  [name: string]: DesignToken | TokenGroup | Properties[keyof Properties];
}

export interface LookPack {
  id: string;
  name: string;
  version?: string;
  tokens: TokenGroup;
  /** Overrides `tokens` in dark mode. Aliases resolve after the merge. */
  dark?: TokenGroup;
  /** Points the kit's names at the pack's own: `{ "color.surface": "bg.default" }`. */
  roles?: Record<string, string>;
}

export type Mode = "light" | "dark";
