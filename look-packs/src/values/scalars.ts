import { isList, isObject, show } from "../json.js";
import {
  checkLength,
  expected,
  safeText,
  ValueError,
  warnOfOtherKeys,
  writeNumber,
  type Warn,
} from "./css-text.js";

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?`;
const UNIT = "px|r?(?:em|ex|ch|lh|cap|ic)|(?:[sld]?v|cq)(?:[whib]|min|max)|cm|mm|q|in|pt|pc|%|fr";
const ANGLE = "deg|g?rad|turn";
const KEYWORD = "auto|none|normal|inherit|thin|medium|thick|(?:min|max|fit)-content";
const LENGTH = `(?:${NUMBER}(?:${UNIT}|${ANGLE})|0|${KEYWORD})`;
const LENGTHS = new RegExp(`^${LENGTH}(?:[ /]+${LENGTH})*$`, "i");
const TIME = new RegExp(`^${NUMBER}m?s$`, "i");
const NUMERIC = new RegExp(`^${NUMBER}%?$`, "i");
/** Such as `calc()` or `var()`, which only the browser can evaluate. */
const FUNCTION = /[a-z]\(/i;

/** Text that matches `pattern` or calls a CSS function. */
function textLike(pattern: RegExp, value: unknown, what: string): string {
  if (typeof value !== "string") expected(what, value);
  checkLength(value);
  // The patterns admit only harmless characters.
  if (pattern.test(value)) return value;
  const text = safeText(value);
  return pattern.test(text) || FUNCTION.test(text) ? text : expected(what, value);
}

/** `{ value, unit }` in the older string form. */
function joinUnit(value: unknown, warn: Warn): unknown {
  if (!isObject(value)) return value;
  warnOfOtherKeys(value, ["value", "unit"], warn);
  if (typeof value.unit !== "string") expected("{ value, unit }", value);
  return writeNumber(value.value) + value.unit.trim();
}

export const isLengthText = (text: string): boolean => LENGTHS.test(text) || FUNCTION.test(text);

export function writeDimension(value: unknown, warn: Warn): string {
  let text = joinUnit(value, warn);
  // With a unit, so that it can be added to another length in calc().
  if (text === 0 || text === "0") return "0px";
  if (typeof text === "string" && /\ddp$/.test(text)) {
    warn("dp is not a DTCG or CSS unit. It is written as px, its equivalent.");
    text = text.replace(/dp$/, "px");
  }
  return textLike(LENGTHS, text, 'a length with a CSS unit, such as "12px" or "calc(…)"');
}

export function writeDuration(value: unknown, warn: Warn): string {
  const text = joinUnit(value, warn);
  if (text === 0 || text === "0") return "0s";
  return textLike(TIME, text, 'a duration in ms or s, such as "200ms"');
}

export function writeNumeric(value: unknown): string {
  return typeof value === "string" ? textLike(NUMERIC, value, "a number") : writeNumber(value);
}

export function writeLineHeight(value: unknown, warn: Warn): string {
  const isMultiple =
    typeof value === "number" || (typeof value === "string" && NUMERIC.test(value));
  return isMultiple ? writeNumeric(value) : writeDimension(value, warn);
}

const WEIGHTS = new Map(
  Object.entries({
    100: "thin hairline",
    200: "extralight ultralight",
    300: "light",
    400: "normal regular book",
    500: "medium",
    600: "semibold demibold",
    700: "bold",
    800: "extrabold ultrabold",
    900: "black heavy",
    950: "extrablack ultrablack",
  }).flatMap(([weight, names]) => names.split(" ").map((name) => [name, weight] as const)),
);

export function writeFontWeight(value: unknown): string {
  const what = 'a weight from 1 to 1000, or a name such as "semi-bold"';
  const weight =
    typeof value === "string"
      ? Number(WEIGHTS.get(value.toLowerCase().replace(/[\s-]/g, "")) ?? value)
      : value;
  if (typeof weight === "number" && weight >= 1 && weight <= 1000) return writeNumber(weight);
  return textLike(/^(?:bolder|lighter|inherit)$/i, value, what);
}

const FAMILY = /\s*(?:"[^"]*"|'[^']*'|[^,]+)/g;
const IDENTIFIER = /^-?[a-z][\w-]*$/i;

/** A name, a list of names, or a CSS font stack in one string. */
export function writeFontFamily(value: unknown): string {
  const names = (isList(value) ? value : [value]).flatMap((entry) => {
    if (typeof entry !== "string") expected("a font name", entry);
    if (/^\s*var\(/.test(entry)) return safeText(entry);
    return (entry.match(FAMILY) ?? []).filter((name) => name.trim()).map(writeFontName);
  });
  return names.length > 0 ? names.join(", ") : expected("a font name", value);
}

function writeFontName(written: string): string {
  const name = written.trim().replace(/^(["'])(.*)\1$/, "$2");
  if (name.startsWith("var(")) return safeText(name);
  // Generic families such as serif are keywords, and stop working in quotes.
  if (IDENTIFIER.test(name)) return name;
  const culprit = /[;{}"\\]/.exec(name)?.[0];
  if (!culprit) return safeText(`"${name}"`);
  throw new ValueError(`${show(name)} could leave its declaration. Remove the ${show(culprit)}.`);
}

export function writeCubicBezier(value: unknown): string {
  const what = "four numbers [x1, y1, x2, y2], with each x from 0 to 1";
  if (!isList(value)) {
    return textLike(/^(?:linear|ease(?:-in)?(?:-out)?|step-(?:start|end))$/i, value, what);
  }
  const points = value.map(writeNumber);
  const xInRange = [points[0], points[2]].every((x) => Number(x) >= 0 && Number(x) <= 1);
  if (points.length === 4 && xInRange) return `cubic-bezier(${points.join(", ")})`;
  return expected(what, points.join(", "));
}
