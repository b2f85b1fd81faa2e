import { isList, isObject, type JsonObject } from "../json.js";
import { withAlpha, writeColor } from "./color.js";
import {
  expected,
  safeText,
  ValueError,
  warnOfOtherKeys,
  writeNumber,
  type Warn,
  type Written,
} from "./css-text.js";
import {
  writeCubicBezier,
  writeDimension,
  writeDuration,
  writeFontFamily,
  writeFontWeight,
  writeLineHeight,
  writeNumeric,
} from "./scalars.js";

type Writer<T = string> = (value: unknown, warn: Warn) => T;

/** Reads the members of a composite, and names the member in any error. */
class Composite {
  readonly members: JsonObject;
  readonly #warn: Warn;

  constructor(value: unknown, keys: readonly string[], warn: Warn) {
    if (!isObject(value)) expected(`{ ${keys.join(", ")} }`, value);
    warnOfOtherKeys(value, [...keys, ...(keys.includes("color") ? ["alpha"] : [])], warn);
    this.members = value;
    this.#warn = warn;
  }

  required<T>(key: string, write: Writer<T>): T {
    try {
      return write(this.members[key], this.#warn);
    } catch (error) {
      throw error instanceof ValueError ? new ValueError(`in ${key}, ${error.message}`) : error;
    }
  }

  optional(key: string, write: Writer): string | undefined {
    return this.members[key] === undefined ? undefined : this.required(key, write);
  }

  color(): string {
    const { alpha } = this.members;
    return this.required("color", (color, warn) =>
      writeColor(alpha === undefined ? color : withAlpha(color, alpha, warn), warn),
    );
  }
}

const words = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" ");

const oneOf =
  (...keywords: string[]): Writer =>
  (value) => {
    const text = typeof value === "string" ? safeText(value).toLowerCase() : "";
    return keywords.includes(text) ? text : expected(`one of ${keywords.join(", ")}`, value);
  };

const LINE_STYLES = "solid dashed dotted double groove ridge outset inset none hidden".split(" ");

/** A CSS border cannot take a dash pattern, so that goes into variables of its own, for SVG. */
export function writeStrokeStyle(value: unknown, warn: Warn): Written {
  if (!isObject(value)) return { css: oneOf(...LINE_STYLES)(value, warn) };
  const stroke = new Composite(value, ["dashArray", "lineCap"], warn);
  const dashes = stroke.required("dashArray", (list) =>
    isList(list) && list.length > 0
      ? list.map((dash) => writeDimension(dash, warn))
      : expected("a list of lengths", list),
  );
  return {
    css: "dashed",
    parts: [
      ["dash-array", dashes.join(" ")],
      ["line-cap", stroke.optional("lineCap", oneOf("round", "butt", "square")) ?? "butt"],
    ],
  };
}

export function writeBorder(value: unknown, warn: Warn): Written {
  const border = new Composite(value, ["color", "width", "style"], warn);
  const style = border.required("style", writeStrokeStyle);
  const css = words(border.required("width", writeDimension), style.css, border.color());
  return { ...style, css };
}

export function writeTransition(value: unknown, warn: Warn): Written {
  const transition = new Composite(value, ["duration", "delay", "timingFunction"], warn);
  const css = words(
    transition.required("duration", writeDuration),
    transition.optional("timingFunction", writeCubicBezier),
    transition.optional("delay", writeDuration),
  );
  return { css };
}

const SHADOW_KEYS = ["color", "offsetX", "offsetY", "blur", "spread", "inset"];

export function writeShadow(value: unknown, warn: Warn): Written {
  const layers = (isList(value) ? value : [value]).map((layer) => {
    if (typeof layer === "string") return safeText(layer);
    const shadow = new Composite(layer, SHADOW_KEYS, warn);
    return words(
      shadow.optional("inset", (inset) => {
        if (typeof inset !== "boolean") expected("true or false", inset);
        return inset ? "inset" : "";
      }),
      shadow.required("offsetX", writeDimension),
      shadow.required("offsetY", writeDimension),
      shadow.optional("blur", writeDimension) ?? "0px",
      shadow.optional("spread", writeDimension) ?? "0px",
      shadow.color(),
    );
  });
  return { css: layers.join(", ") || "none" };
}

/** DTCG gives no direction, so the stops also get a variable, for use in any gradient function. */
export function writeGradient(value: unknown, warn: Warn): Written {
  if (!isList(value) || value.length === 0) expected("a list of { color, position }", value);
  const stops = value.map((each) => {
    const stop = new Composite(each, ["color", "position"], warn);
    return words(stop.color(), stop.required("position", writePosition));
  });
  const list = (stops.length === 1 ? [...stops, ...stops] : stops).join(", ");
  return { css: `linear-gradient(90deg, ${list})`, parts: [["stops", list]] };
}

function writePosition(value: unknown, warn: Warn): string {
  const text = writeNumeric(value);
  const fraction = Number(text);
  if (Number.isNaN(fraction)) return text;
  if (fraction < 0 || fraction > 1)
    warn(`the position ${text} is clamped. Give a fraction from 0 to 1.`);
  return `${writeNumber(Math.min(Math.max(fraction, 0), 1) * 100)}%`;
}

const TYPOGRAPHY = new Map<string, Writer>([
  ["fontFamily", writeFontFamily],
  ["fontSize", writeDimension],
  ["fontWeight", writeFontWeight],
  ["letterSpacing", writeDimension],
  ["lineHeight", writeLineHeight],
]);

function writeOtherMember(value: unknown, warn: Warn): string {
  if (typeof value === "string") return safeText(value);
  if (typeof value === "number") return writeNumber(value);
  const isColor = isObject(value) && "colorSpace" in value;
  return (isColor ? writeColor : writeDimension)(value, warn);
}

/** The `font` shorthand has no place for letter spacing, so each member gets a variable too. */
export function writeTypography(value: unknown, warn: Warn): Written {
  const keys = isObject(value) ? Object.keys(value) : [];
  if (keys.length === 0) expected(`{ ${[...TYPOGRAPHY.keys()].join(", ")} }`, value);
  const typography = new Composite(value, keys, warn);
  const parts = new Map(
    keys.map((key) => [
      key.replace(/(?<=[a-z])(?=[A-Z])/g, "-").toLowerCase(),
      typography.required(key, TYPOGRAPHY.get(key) ?? writeOtherMember),
    ]),
  );
  const [style, weight, size, height, family] = [
    "font-style",
    "font-weight",
    "font-size",
    "line-height",
    "font-family",
  ].map((part) => parts.get(part));
  // Without a size and a family there is no valid shorthand.
  const css = size && family && words(style, weight, height ? `${size}/${height}` : size, family);
  return { css, parts: [...parts] };
}
