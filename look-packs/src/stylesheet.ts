import { compileValidPack } from "./compile.js";
import { show } from "./json.js";
import type { LookPack, Mode } from "./types.js";

export interface CssOptions {
  /** Default: `[data-look-pack="<id>"]`. */
  selector?: string;
  /** Default: `selector`, with or under `[data-theme="dark"]`. */
  darkSelector?: string;
  /** The names of the variables to keep. Default: all. */
  only?: Iterable<string>;
}

type Values = ReadonlyMap<string, { css: string }>;

const DARK = '[data-theme="dark"]';

/** A pack as CSS variables, in light and dark. Throws `LookPackError` if the pack is invalid. */
export function toCss(pack: LookPack, options: CssOptions = {}): string {
  const modes = compileValidPack(pack);
  return stylesheet(pack.id, modes, options);
}

export function stylesheet(id: string, modes: Record<Mode, Values>, options: CssOptions): string {
  const { light, dark } = modes;
  const selector = options.selector ?? `[data-look-pack="${id}"]`;
  const single = selector.includes(",") ? `:is(${selector})` : selector;
  const darkSelector = options.darkSelector ?? `${single}${DARK}, ${DARK} ${single}`;
  const kept = options.only && withDependencies(options.only, [light, dark]);

  const block = (target: string, values: Values): string => {
    checkSelector(target);
    let text = "";
    for (const [name, { css }] of values)
      if (!kept || kept.has(name)) text += `  ${name}: ${css};\n`;
    return text && `${target} {\n${text}}\n`;
  };
  return block(selector, light) + block(darkSelector, overrides(light, dark));
}

/** What dark mode has to declare. Aliases are resolved, so one whose target changed is here too. */
function overrides(light: Values, dark: Values): Values {
  const changed = new Map<string, { css: string }>();
  if (dark === light) return changed;
  for (const [name, value] of dark) {
    // var() is evaluated where it is declared, so it is declared again beside the dark values.
    if (value.css !== light.get(name)?.css || value.css.includes("var(")) changed.set(name, value);
  }
  for (const name of light.keys()) if (!dark.has(name)) changed.set(name, { css: "initial" });
  return changed;
}

/** `names`, and the variables that their values read through `var()`. */
function withDependencies(names: Iterable<string>, modes: Values[]): Set<string> {
  const kept = new Set(names);
  for (const name of kept) {
    const values = modes.map((mode) => mode.get(name)?.css).join(" ");
    for (const used of values.match(/--vp-[^\s,)]+/g) ?? []) kept.add(used);
  }
  return kept;
}

function checkSelector(selector: string): void {
  if (selector.trim() !== "" && !/[{};<]|\/\*/.test(selector)) return;
  throw new TypeError(`${show(selector)} is not a CSS selector. Pass one such as ":root".`);
}
