import type { JsonObject } from "../json.js";
import { LimitError } from "../limits.js";
import { cssVarName } from "../names.js";
import { collectTokens } from "./collect.js";
import { resolveTokens, type ResolvedToken } from "./resolve.js";
import type { Report, Token } from "./token.js";

export interface Variable {
  /** A path whose `cssVarName` is this variable's name. */
  path: string;
  css: string;
  /** The token whose whole value this is. Parts of composites and derived colours have none. */
  source?: ResolvedToken;
}

/** By name. */
export type Variables = Map<string, Variable>;

export interface CompiledTokens {
  /** Valid or not. */
  declared: Token[];
  resolved: ResolvedToken[];
  variables: Variables;
}

/** Compiles token trees, later ones overriding earlier ones. Invalid tokens go to `report`. */
export function compileTokens(trees: JsonObject[], report: Report): CompiledTokens {
  try {
    const declared = collectTokens(trees, report);
    const resolved = resolveTokens(declared, report);
    return { declared, resolved, variables: nameVariables(resolved, report) };
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    report.findings.push({ severity: "error", code: "pack.tokens", message: error.message });
    return { declared: [], resolved: [], variables: new Map() };
  }
}

function nameVariables(tokens: ResolvedToken[], report: Report): Variables {
  const variables: Variables = new Map();
  const partOwners = new Map<string, Token>();

  function clash(token: Token, name: string): void {
    const other = variables.get(name)?.source?.token ?? partOwners.get(name)!;
    report.invalid(token, `has the same CSS name as ${report.label(other)}: ${name}. Rename one.`);
  }

  for (const source of tokens) {
    const { token, written } = source;
    if (written.css === undefined) continue;
    const name = cssVarName(token.path);
    if (variables.has(name)) clash(token, name);
    else variables.set(name, { path: token.path, css: written.css, source });
  }
  for (const { token, written } of tokens) {
    for (const [part, css] of written.parts ?? []) {
      const path = `${token.path.replace(/\.\$root$/, "")}-${part}`;
      const name = cssVarName(path);
      const taken = variables.get(name);
      // `body` often takes its size from `body-font-size`; then the two agree and nothing is lost.
      if (taken && taken.css !== css) clash(token, name);
      if (taken) continue;
      variables.set(name, { path, css });
      partOwners.set(name, token);
    }
  }
  return variables;
}
