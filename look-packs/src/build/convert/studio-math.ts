import { Parser } from "expr-eval-fork";
import { show } from "../../json.js";
import { checkLength, ValueError, type Warn } from "../../values/css-text.js";
import { bareNumber } from "./design-values.js";

// The engine of Tokens Studio's plugin. Its sd-transforms lacks the plugin's own functions, and
// hands back as text what it cannot compute.
const parser = new Parser({
  allowMemberAccess: false,
  operators: { assignment: false, fndef: false, factorial: false },
});
type Curve = (at: number) => number;
Object.assign(parser.functions as object, {
  clamped: (value: number, least: number, most: number) => Math.max(least, Math.min(most, value)),
  lerp: (share: number, from: number, to: number) => from + share * (to - from),
  norm: (value: number, from: number, to: number) => (value - from) / (to - from),
  cubicBezier1D:
    (first: number, second: number): Curve =>
    (at) =>
      3 * at * (1 - at) * (first * (1 - at) + second * at) + at ** 3,
  sample: (curve: Curve, at: number) => curve(at),
});

const QUANTITY = /(?<![\w.])(\d+\.?\d*|\.\d+)(%|(?!e-?\d)[a-z]+)(?![\w(])/gi;
const ONE_TERM = /^(?:[+-]?[\d.]+(?:%|[a-z]+)|[a-z-]+)$/i;

/** Computes each of a value's expressions: `"2 * 4 1rem / 2"` gives `8` and `"0.5rem"`. */
export function compute(value: string): (number | string)[] {
  checkLength(value);
  return split(value.trim()).map(evaluate);
}

/**
 * As `compute`, for lengths. A bare number there may be px or a factor, so `16 * 50%` is 8px or
 * 800%, and `3 * 25%` is 0.75px or 75%. More than the whole is taken to be px.
 */
export function computeLengths(value: string, warn: Warn): (number | string)[] {
  const expressions = split(value.trim());
  return compute(value).map((result, index) => {
    const expression = expressions[index]!;
    const percent = Number(/^(-?[\d.]+)%$/.exec(String(result))?.[1]);
    // 100% can only be the whole, as in `100% / 12 * 4`.
    const hasShare = /(?<!\b100)%/.test(expression);
    const scalesNumber = /\*|\/[\s(]*[\d.]+%/.test(expression);
    if (!percent || !hasShare || !scalesNumber) return result;
    const pixels = `${Number((percent / 100).toFixed(4))}px`;
    const [read, other] = Math.abs(percent) > 100 ? [pixels, result] : [result, pixels];
    warn(
      `${show(expression)} is read as ${read}, and not ${other}. Write the one that is meant.`,
      "token.unit",
    );
    return read;
  });
}

/** Spaces divide expressions, unless they are in brackets or beside an operator. */
function split(text: string): string[] {
  const expressions: string[] = [];
  let depth = 0;
  for (const word of text.split(/\s+/)) {
    const last = expressions.at(-1);
    const continues =
      depth > 0 || /^(?:[*/^]|[+%-]$)/.test(word) || /[*/^+-]$| %$/.test(last ?? "");
    if (last !== undefined && continues) expressions[expressions.length - 1] = `${last} ${word}`;
    else expressions.push(word);
    depth += word.split("(").length - word.split(")").length;
  }
  return expressions;
}

function evaluate(expression: string): number | string {
  const bare = bareNumber(expression);
  if (bare !== undefined) return bare;
  if (ONE_TERM.test(expression)) return expression;
  const units = new Set(
    [...expression.matchAll(QUANTITY)].map(([, , unit]) => unit!.toLowerCase()),
  );
  if (units.size > 1 || /\b(?:var|env|clamp)\(/.test(expression)) return forBrowser(expression);

  const [unit] = units;
  const result = run(expression, 1);
  const rounded = Number(result.toFixed(4));
  if (!unit) return rounded;
  // With every quantity a thousand times as large, a length grows as much, and a ratio not at all.
  const growth = result === 0 ? 1000 : run(expression, 1000) / result;
  if (Math.abs(growth - 1) < 1e-9 && expression.includes("/")) return rounded;
  // A bare number is px, so it can be added to px and to nothing else.
  const adds = /[\w%)]\s*[+-]/.test(expression);
  // A percentage is a hundredth, which shows once it is squared or divided by: 50% of 50% is 25%.
  const power = Math.round(Math.log10(Math.abs(growth)) / 3);
  if (unit === "%" && !adds && (power > 1 || power < 0)) {
    return `${Number((result / 100 ** (power - 1)).toFixed(4))}%`;
  }
  if (unit === "px" || !adds || Math.abs(growth - 1000) < 1e-6) return `${rounded}${unit}`;
  return refuse(expression, `Give each number that is added to ${unit} a unit`);
}

function run(expression: string, scale: number): number {
  const plain = expression.replace(QUANTITY, `($1*${scale})`).replaceAll("calc(", "(");
  let result: unknown;
  try {
    result = parser.evaluate(plain);
  } catch {
    // The engine's messages speak of the rewritten expression.
  }
  if (typeof result === "number" && Number.isFinite(result)) return result;
  return refuse(expression, "Correct it");
}

/** `1rem + 4px` has no value until it is on a page. */
function forBrowser(expression: string): string {
  const shape = expression.replace(/--[\w-]+/g, "").replace(QUANTITY, "Q");
  const addsBareNumber = /(?:^|[(,+-])\s*[\d.]+\s*(?:$|[,+-]|\)\s*$)/.test(shape);
  const isCss =
    !/\^|Q\s*[*/]\s*Q/.test(shape) && !/\b(?!(?:calc|var|env|clamp|min|max)\()\w+\(/.test(shape);
  if (addsBareNumber || !isCss)
    return refuse(expression, "Use one unit throughout, or write it as CSS");
  // CSS needs spaces around a plus or a minus.
  const spaced = expression.replace(
    /--[\w-]+|(?<=\d[a-z%]*|\))\s*([+-])\s*/gi,
    (whole, sign?: string) => (sign ? ` ${sign} ` : whole),
  );
  return /^\w+\([^()]*\)$/.test(spaced) ? spaced : `calc(${spaced})`;
}

function refuse(expression: string, fix: string): never {
  throw new ValueError(`${show(expression)} cannot be computed. ${fix}.`);
}
