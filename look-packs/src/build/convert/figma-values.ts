import { figmaData } from "../../foreign.js";
import { isList, isObject } from "../../json.js";
import { writeFontWeight } from "../../values/scalars.js";
import { dtcg, type Converted, type Converter, type Foreign } from "./convert.js";
import {
  anything,
  bareNumber,
  lineHeightOf,
  splitFontStyle,
  weightNode,
  wording,
  wordsOf,
} from "./design-values.js";

type Kind = "length" | "lineHeight" | "opacity" | "plain";

/** A scope is a kind of field in which Figma offers the variable. */
const SCOPES: [Kind, RegExp][] = [
  [
    "length",
    /^(?:CORNER_RADIUS|WIDTH_HEIGHT|GAP|(?:STROKE|EFFECT)_FLOAT|FONT_SIZE|LETTER_SPACING|PARAGRAPH_\w+)$/,
  ],
  ["lineHeight", /^LINE_HEIGHT$/],
  ["opacity", /OPACITY$/],
  ["plain", /^(?:FONT_WEIGHT|FONT_STYLE|FONT_VARIATIONS|TEXT_CONTENT)$/],
];

/** Most variables are offered everywhere. Then only the name tells, and the first match counts. */
const NAMES: [Kind | undefined, RegExp][] = [
  ["opacity", /\b(?:opacity|alpha)\b/],
  // The last word outweighs the others: a width ratio is no width, and a size in rem is not px.
  ["plain", /\b(?:ratio|factor|multiplier|count)$/],
  [undefined, /\b(?:percent(?:age)?|duration|delay|ms|r?em)$/],
  ["lineHeight", /\b(?:line ?heights?|leading)\b/],
  ["length", /\b(?:(?:stroke|border) weight|gutter|gap|margin|padding|width)\b/],
  ["plain", /\b(?:weights?|z|zindex|columns|count|ratio|factor|multiplier|angle|rotation)\b/],
  [
    "length",
    /\b(?:radius|radii|corners?|rounded|spac(?:es?|ing)|gaps|paddings|inset|siz(?:es?|ing)|widths|heights?|stroke|border|blur|spread|offset|tracking|breakpoints?|dimensions?)\b/,
  ],
];

function scopesOf({ node }: Foreign): string[] {
  const scopes = figmaData(node, "scopes");
  return isList(scopes) ? scopes.map(String) : [];
}

function scopedKinds(token: Foreign): Kind[] {
  const scopes = scopesOf(token);
  return SCOPES.filter(([, pattern]) => scopes.some((scope) => pattern.test(scope))).map(
    ([kind]) => kind,
  );
}

function kindOf(token: Foreign): Kind | undefined {
  const scoped = scopedKinds(token);
  const name = wordsOf(token.path).join(" ");
  const named = NAMES.find(([, pattern]) => pattern.test(name))?.[0];
  return scoped.length === 0 || (named && scoped.includes(named)) ? named : scoped[0];
}

const BARE =
  "stays a bare number, like any whose scopes and name do not say what it measures. To get px, give it a scope in Figma, such as Gap.";
const PIXELS_BY_NAME =
  "is read as px, like any with no scope whose name says that it is a length. To confirm that, give it a scope in Figma, such as Gap.";

/** Figma keeps 32-bit floats, and exports 0.8 as 0.800000011920929. */
const shorten = (number: number): number =>
  Number.isInteger(number) ? number : Number(number.toPrecision(6));

/** `lengths` are the paths that must be lengths whatever their scopes, since a role says so. */
export function figmaConverter(lengths: string[]): Converter {
  const told = new Set<string>();
  /** A file may have hundreds of such variables. */
  function warnOnce({ warn }: Foreign, text: string): void {
    if (!told.has(text)) warn(text, "token.unit");
    told.add(text);
  }

  function number(token: Foreign, value: number): Converted {
    const typed = (type: string, $value: unknown): Converted => ({
      value,
      node: dtcg(type, $value),
    });
    if (figmaData(token.node, "type") === "boolean") return typed("number", value);
    const isRole = lengths.includes(token.path.replace(/\.\$root$/, ""));
    const kind = kindOf(token) ?? (isRole ? "length" : undefined);
    const isGuess = !isRole && value !== 0 && scopedKinds(token).length === 0;
    if (
      isGuess &&
      (kind === "length" || (kind === "lineHeight" && lineHeightOf(value) !== value))
    ) {
      warnOnce(token, PIXELS_BY_NAME);
    }
    if (kind === "length") return typed("dimension", `${value}px`);
    if (kind === "lineHeight") {
      const height = lineHeightOf(value);
      return typed(typeof height === "number" ? "number" : "dimension", height);
    }
    if (kind === "opacity") {
      // Figma reads an opacity as a percentage. One under 1 can only have been meant for code.
      if (value === 1)
        token.warn("1 is read as opaque, though Figma reads it as 1%.", "token.unit");
      return typed("number", value <= 1 ? value : value / 100);
    }
    if (!kind) warnOnce(token, BARE);
    return typed("number", value);
  }

  return (token) => {
    const { type, value } = token;
    const amount = type === "number" ? bareNumber(value) : undefined;
    if (amount !== undefined) return number(token, shorten(amount));
    if (type === "string" && typeof value === "string") return text(token, value);
    if (type === "boolean") return anything(token);
    const isTranslucent = isObject(value) && typeof value.alpha === "number";
    return {
      value,
      node: dtcg(type, isTranslucent ? { ...value, alpha: shorten(value.alpha as number) } : value),
    };
  };
}

function text(token: Foreign, value: string): Converted {
  const scopes = scopesOf(token);
  const name = wordsOf(token.path).join(" ");
  const isOnly = (scope: string): boolean => scopes.length === 1 && scopes[0] === scope;
  if (isOnly("TEXT_CONTENT")) return wording(token);
  const { weight, style } = splitFontStyle(value);
  if (scopes.includes("FONT_STYLE") || /\b(?:weights?|font style)\b/.test(name)) {
    if (isWeight(weight)) return { value, node: weightNode(weight, style) };
  }
  const isFamily = isOnly("FONT_FAMILY") || /\b(?:family|families|typeface)\b/.test(name);
  return isFamily ? { value, node: dtcg("fontFamily", value) } : anything(token);
}

function isWeight(name: string): boolean {
  try {
    return Boolean(writeFontWeight(name));
  } catch {
    return false;
  }
}
