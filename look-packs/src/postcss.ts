import type { Declaration, Plugin, Result } from "postcss";
import { compileValidPack } from "./compile.js";
import { KIT_NEEDS } from "./roles.js";
import type { LookPack } from "./types.js";

export interface LookPackPluginOptions {
  /** Without a pack, no `--vp-*` variable is set. */
  pack?: LookPack | null;
}

/** Strings, comments and URLs are matched first, so that a `var()` inside one is passed over. */
const VAR_CALL =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\/\*[^]*?\*\/|url\([^"')]*\)|\b(?:var|VAR)\(\s*(--vp-[^\s,()]*)\s*([,)])/g;

/** Adds a pack's light values as fallbacks to `var(--vp-…)`, and warns of names that nothing sets. */
export default function lookPackPlugin({ pack }: LookPackPluginOptions = {}): Plugin {
  const modes = pack ? compileValidPack(pack) : undefined;

  function report(declaration: Declaration, result: Result, declared: Set<string>): void {
    const source = declaration.toString();
    for (const { 0: call, 1: name, 2: next, index } of source.matchAll(VAR_CALL)) {
      if (!name || declared.has(name) || modes?.light.has(name) || modes?.dark.has(name)) continue;
      // A pack may leave the kit's names to the host, so reading one with a fallback is sound.
      const isKitName = KIT_NEEDS.has(name) || name === "--vp-color-scheme";
      if (isKitName && next === ",") continue;
      const cause = pack ? `the look pack "${pack.id}" does not set it` : "there is no look pack";
      const fix = isKitName ? "Add that token, or a fallback." : "Correct it, or add that token.";
      const start = index + call.indexOf(name);
      declaration.warn(result, `Unknown variable ${name}: ${cause}. ${fix}`, {
        index: start,
        endIndex: start + name.length,
      });
    }
  }

  function addFallback(call: string, name: string | undefined, next: string | undefined): string {
    const fallback = name && next === ")" && modes?.light.get(name)?.css;
    return fallback ? `var(${name}, ${fallback})` : call;
  }

  return {
    postcssPlugin: "allternit-look-pack",
    // On exit, so that the rules which other plugins import or generate are seen too.
    OnceExit(root, { result }) {
      const declared = new Set<string>();
      root.walkDecls(/^--vp-/, ({ prop }) => void declared.add(prop));
      root.walkAtRules("property", ({ params }) => void declared.add(params));
      root.walkDecls((declaration) => {
        if (!declaration.value.includes("--vp-")) return;
        report(declaration, result, declared);
        declaration.value = declaration.value.replace(VAR_CALL, addFallback);
      });
    },
  };
}

lookPackPlugin.postcss = true as const;
