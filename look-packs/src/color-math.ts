import type { Rgb } from "culori";
// The one-file build. culori's ES entry is some 200 modules, which every server start would load.
import culori from "culori/require";

export type { Rgb };

/** WCAG 2 level AA, for body text. */
export const MIN_CONTRAST = 4.5;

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

const LIGHTNESS_STEP = 0.002;

/** The colour of the same hue, closest in lightness, that is readable on `backdrop`. In hex. */
export function nearestReadable(color: Rgb, backdrop: Rgb): string {
  const start = culori.oklch(over(color, backdrop));
  const readable = (hex: string): boolean => contrast(parseColor(hex)!, backdrop) >= MIN_CONTRAST;
  for (let distance = 0; distance <= 1; distance += LIGHTNESS_STEP) {
    const found = [Math.max(start.l - distance, 0), Math.min(start.l + distance, 1)]
      .map((l) => culori.formatHex(culori.clampChroma({ ...start, l }, "oklch")))
      .find(readable);
    if (found) return found;
  }
  // One of these passes on any backdrop.
  return readable("#000000") ? "#000000" : "#ffffff";
}
