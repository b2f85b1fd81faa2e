import { contrast, MIN_CONTRAST, nearestReadable, parseColor } from "./color-math.js";
import { compilePack, type CompiledPack } from "./compile.js";
import { DEFAULT_PALETTES, type KitColor, type Palette } from "./default-look.js";
import type { Finding } from "./finding.js";
import { cssVarName } from "./names.js";
import { onPage, paint, paletteOf } from "./palette.js";
import type { LookPack, Mode } from "./types.js";

type Pair = [foreground: KitColor, background: KitColor];

const PAIRS: Pair[] = [
  ["on-brand", "brand"],
  ["text", "surface"],
  ["text-muted", "surface"],
  ["brand", "surface"],
];

/**
 * The WCAG 2 ratio of two CSS colours, from 1 to 21, or null if either cannot be evaluated.
 * A translucent background is taken to lie on white.
 */
export function contrastRatio(foreground: string, background: string): number | null {
  const color = parseColor(foreground);
  const backdrop = onPage(background, "light");
  return color && backdrop ? contrast(color, backdrop) : null;
}

/** Checks the kit's text pairs in each mode, with roles, derived colours and defaults in place. */
export function checkContrast(pack: LookPack): Finding[] {
  return contrastFindings(compilePack(pack));
}

export function contrastFindings(pack: CompiledPack): Finding[] {
  const invalid = new Set(
    pack.findings.flatMap(({ severity, subject }) =>
      severity === "error" && subject ? cssVarName(subject.replace(/^roles\./, "")) : [],
    ),
  );
  return PAIRS.flatMap((pair): Finding[] => {
    const subject = pair.map((name) => `color.${name}`).join(" on ");
    const finding = (modes: string, { text, ...kind }: Problem): Finding => ({
      ...kind,
      message: `In ${modes} mode, ${subject} ${text}`,
      subject,
    });
    if (pair.some((name) => invalid.has(`--vp-color-${name}`))) {
      return [finding("light and dark", unparsed("one of the two is invalid"))];
    }
    const [light, dark] = (["light", "dark"] as const).map((mode) =>
      checkPair(pair, { ...DEFAULT_PALETTES[mode], ...paletteOf(pack[mode]) }, mode),
    );
    if (light && light.text === dark?.text) return [finding("light and dark", light)];
    return [light && finding("light", light), dark && finding("dark", dark)].filter(
      (each) => each !== undefined,
    );
  });
}

type Problem = Pick<Finding, "severity" | "code"> & { text: string };

const unparsed = (reason: string): Problem => ({
  severity: "info",
  code: "contrast.unparsed",
  text: `was not checked: ${reason}.`,
});

function checkPair([front, back]: Pair, palette: Palette, mode: Mode): Problem | undefined {
  const surface = onPage(palette.surface, mode);
  const backdrop = back === "surface" ? surface : paint(palette[back], surface);
  const color = parseColor(palette[front]);
  const colors = `${palette[front]} on ${palette[back]}`;
  if (!color || !backdrop) return unparsed(`only a browser can evaluate ${colors}`);
  const ratio = contrast(color, backdrop);
  if (ratio >= MIN_CONTRAST) return undefined;
  // Rounded down, so that a failing pair never reads as 4.50.
  const shown = (Math.floor(ratio * 100) / 100).toFixed(2);
  const fix = `The nearest color.${front} that passes is ${nearestReadable(color, backdrop)}.`;
  const text = `(${colors}) has a contrast of ${shown}:1, under ${MIN_CONTRAST}:1. ${fix}`;
  return { severity: "warning", code: "contrast.low", text };
}
