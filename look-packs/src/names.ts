const NOT_IN_A_NAME = /[^\p{L}\p{M}\p{N}-]/gu;

/**
 * The CSS variable for a token path: `color.onBrand` is `--vp-color-onbrand`. Runs of dashes are
 * kept, so that `space.-1` and `space.1` stay apart.
 */
export function cssVarName(path: string | readonly string[]): string {
  const dotted = typeof path === "string" ? path : path.join(".");
  const name = dotted.includes("$root") ? dotted.replace(/\.\$root(?=\.|$)/g, "") : dotted;
  return `--vp-${name.toLowerCase().replace(NOT_IN_A_NAME, "-")}`;
}
