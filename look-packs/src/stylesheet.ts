import { compileValidPack } from "./compile.js";
import type { LookPack, Mode } from "./types.js";
import { show } from "./json.js";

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

  const base: string[] = [];
  const overrides: string[] = [];
  const computed: string[] = [];
  for (const [name, { css }] of light) {
    if (kept && !kept.has(name)) continue;
    base.push(declaration(name, css));
    if (!dark.has(name)) overrides.push(declaration(name, "initial"));
  }
  for (const [name, { css }] of dark) {
    if (kept && !kept.has(name)) continue;
    if (css !== light.get(name)?.css) overrides.push(declaration(name, css));
    // var() is evaluated where it is declared, so it is declared again beside the dark values.
    else if (css.includes("var(")) computed.push(declaration(name, css));
  }
  const darkRule = rule(darkSelector, overrides.length > 0 ? [...overrides, ...computed] : []);
  return rule(selector, base) + darkRule;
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

const declaration = (name: string, css: string): string => `  ${name}: ${css};\n`;

function rule(selector: string, declarations: string[]): string {
  if (/[{};<]|\/\*/.test(selector) || selector.trim() === "") {
    throw new TypeError(`${show(selector)} is not a CSS selector. Pass one such as ":root".`);
  }
  return declarations.length > 0 ? `${selector} {\n${declarations.join("")}}\n` : "";
}
