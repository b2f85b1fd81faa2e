import {
  contrast,
  isLighter,
  nearestReadable,
  over,
  parseColor,
  toHex,
  type Rgb,
} from "./color-math.js";
import { DEFAULT_PALETTES, KIT_COLORS, type KitColor, type Palette } from "./default-look.js";
import type { Variables } from "./tokens/variables.js";
import type { Mode } from "./types.js";

/** How much of the text colour each neutral has; the rest is the surface. */
const NEUTRALS = [
  ["text-muted", 0.68],
  ["border", 0.13],
  ["fill", 0.05],
] as const;

const ACCENTS = ["brand", "danger", "success", "warning"] as const;

export function paletteOf(variables: Variables): Partial<Palette> {
  const palette: Partial<Palette> = {};
  for (const name of KIT_COLORS) {
    const variable = variables.get(`--vp-color-${name}`);
    if (variable) palette[name] = variable.css;
  }
  return palette;
}

/** A colour as it appears on the host's page, or `undefined` if only a browser can tell. */
export function onPage(color: string, mode: Mode): Rgb | undefined {
  return paint(color, parseColor(DEFAULT_PALETTES[mode].surface));
}

export function paint(color: string, backdrop: Rgb | undefined): Rgb | undefined {
  const parsed = parseColor(color);
  if (parsed && (parsed.alpha ?? 1) === 1) return parsed;
  return parsed && backdrop && over(parsed, backdrop);
}

/**
 * The colours that a pack leaves out but cannot take from the host: a dark host's text would be
 * unreadable on a light pack's surface. `scheme` tells native controls which of the two they are on.
 */
export function deriveColors(own: Partial<Palette>, mode: Mode): [string, string][] {
  const derived = own.surface || own.text ? deriveFromSurface(own, mode) : {};
  const brand = own.brand ?? derived.brand;
  const surface = onPage(own.surface ?? derived.surface ?? "transparent", mode);
  const button = brand && paint(brand, surface);
  if (button) derived["on-brand"] = inkOn(button);
  return Object.entries(derived).filter(([name]) => !(name in own));
}

type Derived = Partial<Record<KitColor | "scheme", string>>;

function deriveFromSurface(own: Partial<Palette>, mode: Mode): Derived {
  const surfaceCss = own.surface ?? surfaceFor(own.text!, mode);
  const surface = onPage(surfaceCss, mode);
  const textCss = own.text ?? (surface ? inkOn(surface) : DEFAULT_PALETTES[mode].text);
  const text = paint(textCss, surface);
  const derived: Derived = { surface: surfaceCss, text: textCss };
  if (!surface || !text) {
    for (const [name, share] of NEUTRALS) {
      derived[name] = `color-mix(in srgb, ${textCss} ${Math.round(share * 100)}%, ${surfaceCss})`;
    }
    return derived;
  }
  const scheme = isLighter(text, surface) ? "dark" : "light";
  const readable = (color: string): string => nearestReadable(parseColor(color)!, surface);
  for (const [name, share] of NEUTRALS) {
    derived[name] = toHex(over({ ...text, alpha: share }, surface));
  }
  derived["text-muted"] = readable(derived["text-muted"]!);
  for (const name of ACCENTS) derived[name] = readable(DEFAULT_PALETTES[scheme][name]);
  return { ...derived, scheme };
}

/** Of the default light and dark surfaces, the one that stands out more against `color`. */
function opposite(color: Rgb): string {
  const { light, dark } = DEFAULT_PALETTES;
  const against = (surface: string): number => contrast(color, parseColor(surface)!);
  return against(light.surface) >= against(dark.surface) ? light.surface : dark.surface;
}

function surfaceFor(text: string, mode: Mode): string {
  const color = parseColor(text);
  return color ? opposite(color) : DEFAULT_PALETTES[mode].surface;
}

const inkOn = (backdrop: Rgb): string => nearestReadable(parseColor(opposite(backdrop))!, backdrop);
