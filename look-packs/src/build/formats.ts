import type { Hooks } from "style-dictionary/types";
import { parseColor, toHex } from "../color-math.js";

/** What the formats of one family (the part of the name before the slash) need. */
export interface Family {
  ending: string;
  transforms: string[];
  prefix?: string;
}

const stylesheet = (ending: string): Family => ({
  ending,
  transforms: ["allternit/name", "allternit/value"],
});

/** Outside stylesheets a name has to be an identifier: `vpColorBrand`. */
const code = (ending: string, ...transforms: string[]): Family => ({
  ending,
  transforms: ["name/camel", "allternit/value", ...transforms],
  prefix: "vp",
});

const FAMILIES: Record<string, Family> = {
  css: stylesheet("css"),
  scss: stylesheet("scss"),
  less: stylesheet("less"),
  stylus: stylesheet("styl"),
  javascript: code("js"),
  typescript: code("d.ts"),
  android: code("xml", "native/srgb", "color/hex8android"),
  compose: code("kt", "native/srgb", "color/composeColor", "native/quote"),
  flutter: code("dart", "native/srgb", "color/hex8flutter", "native/quote"),
  "ios-swift": code("swift", "native/srgb", "color/UIColorSwift", "native/quote"),
};

/** These read attributes and filters that only a config made for them supplies. */
export const needsOwnConfig = (format: string): boolean =>
  /^(?:ios|sketch)\/|\/(?:icons|fonts\.css|asset)$/.test(format);

export const familyOf = (format: string): Family => FAMILIES[format.split("/")[0]!] ?? code("json");

/** `scss/variables` gives `acme.variables.scss`; `ios-swift/enum.swift`, `acme.enum.swift`. */
export function fileName(stem: string, format: string): string {
  const variant = format.split("/").slice(1).join("-");
  return variant.includes(".")
    ? `${stem}.${variant}`
    : `${stem}.${variant}.${familyOf(format).ending}`;
}

/** Native platforms get colours of their own kind. Other values stay CSS, as string literals. */
export const NATIVE_TRANSFORMS: Hooks["transforms"] = {
  "native/srgb": {
    type: "value",
    filter: ({ $type }) => $type === "color",
    transform({ $value }) {
      const color = parseColor(String($value));
      if (!color) throw new Error("Only a browser can evaluate this colour.");
      const alpha = Math.round((color.alpha ?? 1) * 255);
      return toHex(color) + alpha.toString(16).padStart(2, "0");
    },
  },
  "native/quote": {
    type: "value",
    filter: ({ $type }) => $type !== "color" && $type !== "number",
    transform: ({ $value }) => JSON.stringify($value),
  },
};
