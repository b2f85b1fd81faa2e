import {
  transformFontWeight,
  transformLetterSpacingForCSS,
  transformLineHeight,
  transformOpacity,
} from "@tokens-studio/sd-transforms";
import { isList, isObject, show, type JsonObject } from "../../json.js";
import { expected, ValueError, type Warn } from "../../values/css-text.js";
import { dtcg, type Converted, type Foreign } from "./convert.js";
import {
  anything,
  asset,
  bareNumber,
  leftOut,
  lineHeightOf,
  splitFontStyle,
  weightNode,
  wording,
} from "./design-values.js";
import { computeColors, modifyColor } from "./studio-colors.js";
import { compute, computeLengths } from "./studio-math.js";

/** The kind of value that each of Tokens Studio's types, and each member of a composite, holds. */
const KINDS = new Map(
  Object.entries({
    length: `dimension spacing sizing borderRadius borderWidth fontSizes fontSize paragraphSpacing
      paragraphIndent x y offsetX offsetY blur spread width height backgroundBlur`,
    color: "color fill borderColor",
    shadow: "boxShadow shadow",
    fontFamily: "fontFamilies fontFamily",
    fontWeight: "fontWeights fontWeight",
    lineHeight: "lineHeights lineHeight",
    keyword: "textCase textDecoration",
    border: "border borderTop borderRight borderBottom borderLeft",
  }).flatMap(([kind, names]) => names.split(/\s+/).map((name) => [name, kind] as const)),
);
const LENGTH_MEMBER =
  /^(?:border(?:Radius|Width)|padding|m(?:in|ax)(?:Width|Height))|(?:Padding|Spacing)$/;

const kindOf = (name = ""): string =>
  KINDS.get(name) ?? (name !== "letterSpacing" && LENGTH_MEMBER.test(name) ? "length" : name);

const NUMERIC = ["length", "letterSpacing", "lineHeight", "opacity", "number", "duration"];

export function convertStudioToken(token: Foreign): Converted {
  const { type, modifier, warn } = token;
  const kind = kindOf(type);
  if (token.value === "") return leftOut(token, "its value is empty");
  if (kind === "asset") return asset(token);
  if (kind === "text") return wording(token);
  if (modifier) {
    const value = modifyColor(token.value, modifier);
    return { value, node: dtcg("color", value) };
  }
  if (kind === "other" || kind === "boolean" || kind === "string" || kind === "") {
    const isMath =
      typeof token.value === "string" && /^[^"'(]*\d\S*\s*[*+^]\s*[\d.(]/.test(token.value);
    return anything(isMath ? { ...token, value: computed("number", token.value, warn) } : token);
  }
  const value = computed(kind, token.value, warn);
  return { value, node: toNode(kind, value, warn) };
}

/** The value with its sums done, still in Tokens Studio's terms. */
function computed(kind: string, value: unknown, warn: Warn): unknown {
  if (typeof value !== "string") return value;
  if (!NUMERIC.includes(kind)) return computeColors(value);
  const isLength = kind === "length" || kind === "letterSpacing";
  const results = isLength ? computeLengths(value, warn) : compute(value);
  return results.length === 1 ? results[0] : results.join(" ");
}

const KEYWORDS = new Map(
  Object.entries({
    original: "none",
    upper: "uppercase",
    lower: "lowercase",
    title: "capitalize",
    small_caps: "small-caps",
    strikethrough: "line-through",
  }),
);

function toNode(kind: string, value: unknown, warn: Warn): JsonObject {
  const text = typeof value === "string" ? value : undefined;
  switch (kind) {
    case "length":
      return dtcg("dimension", inPixels(value));
    case "letterSpacing":
      return dtcg(
        "dimension",
        text?.endsWith("%") ? tidy(transformLetterSpacingForCSS({ value })) : inPixels(value),
      );
    case "lineHeight": {
      if (text?.endsWith("%")) {
        // `{fontSize} * 150%` comes to 2400%, which is 24px and not 24 lines.
        const lines = Number(transformLineHeight({ value }));
        return lines < 10 ? dtcg("number", lines) : dtcg("dimension", `${lines}px`);
      }
      const height = typeof value === "number" ? lineHeightOf(value) : value;
      if (typeof height === "number") return dtcg("number", height);
      return dtcg("dimension", text?.toLowerCase() === "auto" ? "normal" : height);
    }
    case "opacity": {
      const opacity = text ? transformOpacity(text) : value;
      if (typeof opacity === "number" && opacity > 1)
        expected("an opacity from 0 to 1, or a percentage", value);
      return dtcg("number", opacity);
    }
    case "duration":
      return dtcg(kind, typeof value === "number" ? `${value}ms` : value);
    case "cubicBezier":
      return dtcg(kind, text && /^[\d\s.,-]+$/.test(text) ? text.split(",").map(Number) : value);
    case "color":
      return dtcg(text && /^[\w-]+-gradient\(/.test(text) ? "gradient" : kind, value);
    case "fontWeight": {
      const { weight, style } = fontWeight(value, warn);
      return weightNode(weight, style);
    }
    case "keyword":
      return dtcg(
        undefined,
        text ? (KEYWORDS.get(text.toLowerCase()) ?? text.toLowerCase()) : value,
      );
    case "shadow":
      return dtcg(
        kind,
        isList(value) ? value.map((layer) => shadow(layer, warn)) : shadow(value, warn),
      );
    case "border":
      return dtcg(kind, isObject(value) ? { style: "solid", ...members(value, warn) } : value);
    case "typography":
      return dtcg(kind, isObject(value) ? typography(value, warn) : value);
    case "composition":
      if (!isObject(value)) expected("a composition's properties", value);
      return mapMembers(
        value,
        (each, part) => (each === "asset" ? undefined : toNode(each, part, warn)),
        warn,
      );
    default:
      return dtcg(kind, value);
  }
}

/** Bare numbers are px, in a list of lengths too. */
function inPixels(value: unknown): unknown {
  if (typeof value === "number") return `${value}px`;
  if (typeof value !== "string") return value;
  return compute(value)
    .map((each) => (typeof each === "number" ? `${each}px` : each))
    .join(" ");
}

/** -1.1% is -0.011em, and not -0.011000000000000001em. */
const tidy = (length: unknown): string => `${Number(parseFloat(String(length)).toFixed(6))}em`;

function fontWeight(value: unknown, warn: Warn): { weight: unknown; style?: string } {
  if (typeof value !== "string" || bareNumber(value) !== undefined) return { weight: value };
  const { weight: name, style } = splitFontStyle(value);
  // "Condensed Extra Bold" has a weight in its last two words.
  const words = name.split(/[\s_-]+/);
  const names = words.flatMap((_, start) => [
    words.slice(start).join(""),
    words.slice(0, -start).join(""),
  ]);
  const weights = names.map((each): unknown => transformFontWeight({ value: each }));
  const index = weights.findIndex((each) => typeof each === "number");
  if (index > 0) warn(`of ${show(value)}, only the weight is kept.`);
  return { weight: weights[index] ?? name, style };
}

/** Converts each member by its name. The plugin saves a member that is not set as "". */
function mapMembers(
  value: JsonObject,
  convert: (kind: string, part: unknown) => unknown,
  warn: Warn,
): JsonObject {
  const entries = Object.entries(value).flatMap(([key, part]): [string, unknown][] => {
    if (part === "") return [];
    try {
      const result = convert(kindOf(key), computed(kindOf(key), part, warn));
      if (result === undefined)
        warn(`its ${key} is left out: a pack cannot hold one.`, "token.omitted");
      return result === undefined ? [] : [[key, result]];
    } catch (error) {
      throw error instanceof ValueError ? new ValueError(`in ${key}, ${error.message}`) : error;
    }
  });
  return Object.fromEntries(entries);
}

const members = (value: JsonObject, warn: Warn): JsonObject =>
  mapMembers(value, (kind, part) => toNode(kind, part, warn).$value, warn);

function shadow(layer: unknown, warn: Warn): unknown {
  if (!isObject(layer)) return layer;
  const { x = "0px", y = "0px", $type, type = $type, blendMode, ...rest } = members(layer, warn);
  if (blendMode !== undefined && !/^normal$/i.test(blendMode as string))
    warn("its blend mode is left out.", "token.omitted");
  return {
    offsetX: x,
    offsetY: y,
    ...(/^(?:inner|inset)/i.test(String(type)) && { inset: true }),
    ...rest,
  };
}

function typography({ fontWeight: written = "", ...rest }: JsonObject, warn: Warn): JsonObject {
  const { weight, style } = fontWeight(written, warn);
  return {
    ...members(rest, warn),
    ...(weight !== "" && { fontWeight: weight }),
    ...(style && { fontStyle: style }),
  };
}
