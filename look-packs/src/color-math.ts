import type { Lab65, Rgb } from "culori";
import * as culori from "culori";

export type { Rgb };

/** WCAG 2 level AA, for body text. */
export const MIN_CONTRAST = 4.5;
/** The same level, for graphics such as a chart's lines and bars. */
export const MIN_GRAPHIC_CONTRAST = 3;

function parse(text: string) {
  const color = text.trim().toLowerCase();
  // culori takes hex digits without a "#". CSS does not.
  if (/^[\da-f]+$/.test(color)) return undefined;
  try {
    return culori.parse(color);
  } catch {
    // culori throws on some malformed functions, such as "rgb(1px 2 3)".
    return undefined;
  }
}

/** A CSS colour as an sRGB screen shows it: channels out of gamut are clipped. */
export function parseColor(text: string): Rgb | undefined {
  const color = parse(text);
  return color && culori.clampRgb(culori.rgb(color));
}

export function setAlpha(text: string, alpha: number): string | undefined {
  const color = parse(text);
  return color && culori.formatCss({ ...color, alpha });
}

export const toHex = (color: Rgb): string => culori.formatHex(color);

/** `color` painted on an opaque `backdrop`. */
export const over = (color: Rgb, backdrop: Rgb): Rgb => culori.blend([backdrop, color], "normal");

export const contrast = (color: Rgb, backdrop: Rgb): number =>
  culori.wcagContrast(over(color, backdrop), backdrop);

export const isLighter = (a: Rgb, b: Rgb): boolean =>
  culori.wcagLuminance(a) > culori.wcagLuminance(b);

/** An OKLCH colour in hex, with as much of its chroma as sRGB can show. */
export const fromOklch = (l: number, c: number, h: number | undefined): string =>
  culori.formatHex(culori.clampChroma({ mode: "oklch", l, c, h }, "oklch"));

/** A colour's OKLCH hue, unless it is too grey to have one. */
export function hueOf(color: Rgb): number | undefined {
  const { c, h } = culori.oklch(color);
  return c > 0.04 ? h : undefined;
}

/** How a colour looks to each kind of eye: full colour vision, then the three dichromacies. */
export type Appearance = Lab65[];

const VISIONS = [
  (color: Rgb) => color,
  culori.filterDeficiencyProt(1),
  culori.filterDeficiencyDeuter(1),
  culori.filterDeficiencyTrit(1),
];
const difference = culori.differenceCiede2000();

export const appearanceOf = (color: Rgb): Appearance =>
  VISIONS.map((see) => culori.lab65(culori.clampRgb(see(color))));

/** The CIEDE2000 difference of two colours, for the eye that finds them most alike. */
export const distance = (a: Appearance, b: Appearance): number =>
  Math.min(...a.map((seen, eye) => difference(seen, b[eye]!)));

const LIGHTNESS_STEP = 0.002;

/** The colour of the same hue, closest in lightness, that is readable on `backdrop`. In hex. */
export function nearestReadable(color: Rgb, backdrop: Rgb, ratio = MIN_CONTRAST): string {
  const start = culori.oklch(over(color, backdrop));
  const readable = (hex: string): boolean => contrast(parseColor(hex)!, backdrop) >= ratio;
  for (let offset = 0; offset <= 1; offset += LIGHTNESS_STEP) {
    const found = [Math.max(start.l - offset, 0), Math.min(start.l + offset, 1)]
      .map((l) => fromOklch(l, start.c, start.h))
      .find(readable);
    if (found) return found;
  }
  // One of these passes on any backdrop.
  return readable("#000000") ? "#000000" : "#ffffff";
}
