export const LIMITS = {
  tokens: 200_000,
  /** Bounds `$extends` that multiplies groups which hold no tokens. */
  groups: 400_000,
  /** Of groups, of a value, and of an `$extends` chain. */
  depth: 64,
  /** Bounds aliases that double a value at each step. */
  valueLength: 4096,
} as const;

/** Stops all work on a token tree. It becomes one finding. */
export class LimitError extends Error {}

export function checkDepth(depth: number, path: string): void {
  if (depth <= LIMITS.depth) return;
  throw new LimitError(
    `${path} is more than ${LIMITS.depth} levels deep, counting $extends. Flatten it.`,
  );
}

export function checkCount(count: number, kind: "tokens" | "groups"): void {
  if (count <= LIMITS[kind]) return;
  const limit = LIMITS[kind].toLocaleString("en");
  throw new LimitError(
    `There are more than ${limit} ${kind}, counting those that $extends adds. Split the pack.`,
  );
}
