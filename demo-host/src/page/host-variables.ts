import type { Theme } from "@allternit/apps-bridge";

type Pair = [light: string, dark: string];

const TONES: Record<string, { ink: Pair; wash: Pair }> = {
  info: { ink: ["#4f46e5", "#a5a8ff"], wash: ["#eef0ff", "#26264a"] },
  danger: { ink: ["#c62828", "#ff8f8a"], wash: ["#fdeeee", "#3d1f20"] },
  success: { ink: ["#15733a", "#5fd68b"], wash: ["#e9f7ee", "#17301f"] },
  warning: { ink: ["#9a5b00", "#f5bd52"], wash: ["#fdf4e3", "#382b12"] },
};

const COLORS: Record<string, Pair> = {
  "background-primary": ["#ffffff", "#18181b"],
  "background-secondary": ["#f4f4f5", "#242428"],
  "background-tertiary": ["#e9e9ec", "#2e2e33"],
  "background-inverse": ["#18181b", "#f4f4f5"],
  "text-primary": ["#18181b", "#f4f4f5"],
  "text-secondary": ["#62626b", "#a1a1aa"],
  "text-tertiary": ["#6e6e78", "#94949e"],
  "text-inverse": ["#ffffff", "#18181b"],
  "border-primary": ["#e4e4e7", "#303036"],
  "border-secondary": ["#e4e4e7", "#303036"],
  "border-tertiary": ["#efeff1", "#27272c"],
  "ring-primary": TONES.info!.ink,
  ...Object.fromEntries(
    Object.entries(TONES).flatMap(([tone, { ink, wash }]) => [
      [`text-${tone}`, ink],
      [`border-${tone}`, ink],
      [`background-${tone}`, wash],
    ]),
  ),
};

/** The standard variables that the `allternit` profile gives Views. The page itself wears them too. */
export function hostVariables(theme: Theme): Record<string, string> {
  return {
    ...Object.fromEntries(
      Object.entries(COLORS).map(([name, pair]) => [
        `--color-${name}`,
        pair[theme === "dark" ? 1 : 0],
      ]),
    ),
    "--font-sans": 'Inter, system-ui, -apple-system, "Segoe UI", sans-serif',
    "--font-mono": 'ui-monospace, "SF Mono", Menlo, Consolas, monospace',
  };
}
