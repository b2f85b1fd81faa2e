import { isList, isObject, show } from "../json.js";
import { writeColor } from "./color.js";
import {
  writeBorder,
  writeGradient,
  writeShadow,
  writeStrokeStyle,
  writeTransition,
  writeTypography,
} from "./composites.js";
import {
  checkLength,
  safeText,
  ValueError,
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
  writeNumeric,
} from "./scalars.js";

const SCALARS = new Map<string | undefined, (value: unknown, warn: Warn) => string>([
  ["color", writeColor],
  ["dimension", writeDimension],
  ["duration", writeDuration],
  ["number", writeNumeric],
  ["fontFamily", writeFontFamily],
  ["fontWeight", writeFontWeight],
  ["cubicBezier", writeCubicBezier],
]);

const COMPOSITES = new Map<string | undefined, (value: unknown, warn: Warn) => Written>([
  ["strokeStyle", writeStrokeStyle],
  ["border", writeBorder],
  ["transition", writeTransition],
  ["shadow", writeShadow],
  ["gradient", writeGradient],
  ["typography", writeTypography],
]);

/** A member that only one type has. */
const TELLTALES = Object.entries({
  colorSpace: "color",
  unit: "dimension",
  dashArray: "strokeStyle",
  width: "border",
  duration: "transition",
  offsetX: "shadow",
  position: "gradient",
  fontFamily: "typography",
  fontSize: "typography",
});

/** The type that an object or a list must have. Text and numbers are never guessed at. */
export function inferType(value: unknown): string | undefined {
  const sample = isList(value) ? value[0] : value;
  if (isObject(sample)) {
    if (sample.unit === "ms" || sample.unit === "s") return "duration";
    return TELLTALES.find(([key]) => key in sample)?.[1];
  }
  if (!isList(value)) return undefined;
  if (typeof sample === "string") return /^[\s\d.#-]*\d/.test(sample) ? undefined : "fontFamily";
  return value.length === 4 ? "cubicBezier" : undefined;
}

/** Writes a value that holds no references. Throws `ValueError` if it is invalid or unsafe. */
export function writeValue(type: string | undefined, value: unknown, warn: Warn): Written {
  const written = write(type, value, warn);
  checkLength(written.css ?? "");
  for (const [, css] of written.parts ?? []) checkLength(css);
  return written;
}

function write(type: string | undefined, value: unknown, warn: Warn): Written {
  const scalar = SCALARS.get(type);
  if (scalar) return { css: scalar(value, warn) };
  // Older files give composites as CSS text.
  if (typeof value === "string" && type !== "strokeStyle") return { css: safeText(value) };
  const composite = COMPOSITES.get(type);
  if (composite) {
    const written = composite(value, warn);
    // Members that are each safe could still form a comment where they meet.
    return { ...written, css: written.css && safeText(written.css) };
  }
  if (typeof value === "number") return { css: writeNumber(value) };
  if (typeof value === "boolean") return { css: String(value) };
  const inferred = inferType(value);
  if (inferred) return write(inferred, value, warn);
  throw new ValueError(`${show(value)} has no CSS form. Give it a DTCG $type and value.`);
}

const TYPES = new Map(
  [...SCALARS.keys(), ...COMPOSITES.keys()].map((type) => [type!.toLowerCase(), type!]),
);

/** The DTCG type of that name, in any letter case and with any spaces around it. */
export function knownType(name: string): string | undefined {
  return TYPES.get(name.trim().toLowerCase());
}
