import type { LookPack, TokenGroup } from "./types.js";

const light = {
  surface: "#ffffff",
  text: "#18181b",
  "text-muted": "#62626b",
  brand: "#4f46e5",
  "on-brand": "#ffffff",
  border: "#e4e4e7",
  fill: "#f4f4f5",
  danger: "#c62828",
  success: "#15733a",
  warning: "#9a5b00",
};

export type KitColor = keyof typeof light;
export type Palette = Record<KitColor, string>;

const dark: Palette = {
  surface: "#18181b",
  text: "#f4f4f5",
  "text-muted": "#a1a1aa",
  brand: "#a5a8ff",
  "on-brand": "#18181b",
  border: "#303036",
  fill: "#242428",
  danger: "#ff8f8a",
  success: "#5fd68b",
  warning: "#f5bd52",
};

/** What the kit shows when neither a pack nor the host sets a colour. */
export const DEFAULT_PALETTES = { light, dark };

export const KIT_COLORS = Object.keys(light) as KitColor[];

const colors = (palette: Palette): TokenGroup => ({
  $type: "color",
  ...Object.fromEntries(KIT_COLORS.map((name) => [name, { $value: palette[name] }])),
});

export const ALLTERNIT_DEFAULT_LOOK: LookPack = {
  id: "allternit-default",
  name: "Allternit",
  tokens: {
    color: colors(light),
    radius: { $type: "dimension", card: { $value: "10px" } },
    spacing: { $type: "dimension", sm: { $value: "8px" }, md: { $value: "16px" } },
    font: { $type: "fontFamily", body: { $value: ["system-ui", "sans-serif"] } },
  },
  dark: { color: colors(dark) },
};
