import { member } from "../json.js";
import { withAlpha } from "../values/color.js";
import { ValueError, type Written } from "../values/css-text.js";
import { inferType, writeValue } from "../values/write-value.js";
import { referencesIn, substitute, targetOf, type Substitutes, type Target } from "./references.js";
import type { Report, Token } from "./token.js";

export interface ResolvedToken {
  token: Token;
  type: string | undefined;
  /** The DTCG value, with no reference left in it. */
  value: unknown;
  written: Written;
}

interface Slot {
  token: Token;
  state: "new" | "open" | "closed";
  /** The paths that the value refers to, and how many of them have been followed. */
  references: string[];
  followed: number;
  /** Set by a broken reference. The cause is reported once, where it lies. */
  broken: boolean;
  /** The position on the stack while open. */
  depth: number;
  resolved: ResolvedToken | undefined;
}

const toSlot = (token: Token): Slot => ({
  token,
  state: "new",
  references: referencesIn(token.value, token.path),
  followed: 0,
  broken: false,
  depth: 0,
  resolved: undefined,
});

/** Resolves and writes each token once. The stack is explicit, so chains may be of any length. */
export function resolveTokens(tokens: Token[], report: Report): ResolvedToken[] {
  const slots = tokens.map(toSlot);
  const byPath = new Map<string, Slot>();
  for (const slot of slots) byPath.set(slot.token.path, slot);
  const lookUp = ({ path }: Target): ResolvedToken => byPath.get(path)!.resolved!;
  const stack: Slot[] = [];

  function open(slot: Slot): void {
    slot.state = "open";
    slot.depth = stack.push(slot) - 1;
  }

  function follow(slot: Slot, path: string): void {
    const target = byPath.get(path);
    if (target?.state === "new") return open(target);
    slot.followed++;
    slot.broken ||= !target?.resolved;
    if (!target) {
      const fix = missingFix(path, byPath);
      report.invalid(slot.token, `${path} is not a token (${chain(stack, 0, path)}). ${fix}`);
    } else if (target.state === "open") {
      const cycle = chain(stack, target.depth, path);
      report.invalid(target.token, `is in an alias cycle: ${cycle}. Give one of them a value.`);
    } else if (target.token.deprecated && !slot.token.deprecated) {
      report.add("info", "token.deprecated", slot.token, deprecation(target.token));
    }
  }

  function close(slot: Slot): void {
    stack.pop();
    slot.state = "closed";
    if (slot.broken) return;
    try {
      slot.resolved = evaluate(slot, lookUp, report);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      report.invalid(slot.token, error.message);
    }
  }

  for (const first of slots) {
    if (first.state === "new") open(first);
    for (let slot = stack.at(-1); slot; slot = stack.at(-1)) {
      const path = slot.references[slot.followed];
      if (path === undefined) close(slot);
      else follow(slot, path);
    }
  }
  return slots.map((slot) => slot.resolved).filter((resolved) => resolved !== undefined);
}

export const deprecation = ({ path, deprecated }: Token): string =>
  `uses the deprecated ${path}${typeof deprecated === "string" ? `: ${deprecated}` : "."}`;

function evaluate(
  { token, references }: Slot,
  lookUp: (target: Target) => ResolvedToken,
  report: Report,
): ResolvedToken {
  const target = references.length > 0 ? targetOf(token.value) : undefined;
  const aliased = target && !target.inside?.length ? lookUp(target) : undefined;
  const warn = (text: string): void => report.nonstandard(token, text);
  let value = token.value;
  if (aliased && typeof value === "string") {
    value = aliased.value;
  } else if (references.length > 0) {
    const by: Substitutes = {
      value: (each) => valueAt(lookUp(each), each),
      text: (each) => textOf(lookUp(each)),
    };
    value = substitute(value, by, token.path);
  }
  const type = token.ownType ?? aliased?.type ?? token.inheritedType ?? inferType(value);
  if (typeof token.node.alpha === "number") value = withAlpha(value, token.node.alpha, warn);
  else if ("alpha" in token.node) warn('"alpha" is not DTCG and not a number, and is ignored.');
  const unchanged = aliased && aliased.type === type && aliased.value === value;
  return {
    token,
    type,
    value,
    written: unchanged ? aliased.written : writeValue(type, value, warn),
  };
}

function valueAt({ value }: ResolvedToken, { path, inside = [] }: Target): unknown {
  const found = inside.reduce(member, value);
  if (found !== undefined) return found;
  throw new ValueError(`the value of ${path} has no "${inside.join("/")}". Correct the $ref.`);
}

function textOf({ token, written }: ResolvedToken): string {
  if (written.css !== undefined) return written.css;
  throw new ValueError(`${token.path} has no single CSS value, so it cannot stand inside text.`);
}

function missingFix(path: string, tokens: Map<string, Slot>): string {
  if (tokens.has(`${path}.$root`)) return `It is a group: write {${path}.$root}.`;
  if (/#|\.json/.test(path)) return 'Load that file as a source, and begin the $ref with "#/".';
  return "Define it, or correct the alias.";
}

/** The stack from `start`, then `end`. A long chain keeps its two ends. */
function chain(stack: Slot[], start: number, end: string): string {
  const paths = (from: number, to?: number): string[] =>
    stack.slice(from, to).map(({ token }) => token.path);
  const hidden = stack.length - start - 20;
  const links =
    hidden > 1 ? [...paths(start, start + 10), `(${hidden} more)`, ...paths(-10)] : paths(start);
  return [...links, end].join(" → ");
}
