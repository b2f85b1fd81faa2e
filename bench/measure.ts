/** A median, with the quartiles as its spread. */
export interface Sample {
  median: number;
  low: number;
  high: number;
}

export interface Row {
  what: string;
  unit: "ms" | "B" | "MiB";
  ours: Sample;
  peer?: Sample;
  floor?: Sample;
  /** A row without one is there for information. */
  budget?: Budget;
}

export type Budget =
  /** `peer / ours` is at least this. */
  | { timesBetter: number }
  /** `ours / floor` is at most this. */
  | { timesFloor: number }
  | { atMost: number };

/** What a file in `bench/` exports by default. */
export type Suite = () => Promise<Row[]>;

export function summarize(values: number[]): Sample {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (fraction: number): number => {
    const index = (sorted.length - 1) * fraction;
    return (sorted[Math.floor(index)]! + sorted[Math.ceil(index)]!) / 2;
  };
  return { median: at(0.5), low: at(0.25), high: at(0.75) };
}

/** A figure that does not vary, such as a size. */
export const exactly = (value: number): Sample => summarize([value]);

/** How many milliseconds `work` takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * Runs the contenders in turn, round after round, so that drift in the machine's speed falls on all
 * alike. Each returns its own figure. The order rotates, and warm-up rounds are left out.
 */
export async function interleave<Name extends string>(
  contenders: Record<Name, () => number | Promise<number>>,
  { rounds = 15, warmUp = 2 } = {},
): Promise<Record<Name, Sample>> {
  const runs = (Object.keys(contenders) as Name[]).map((name) => ({
    name,
    values: [] as number[],
  }));
  for (let round = 0; round < warmUp + rounds; round++) {
    for (let turn = 0; turn < runs.length; turn++) {
      const { name, values } = runs[(round + turn) % runs.length]!;
      const value = await contenders[name]();
      if (round >= warmUp) values.push(value);
    }
  }
  return Object.fromEntries(runs.map(({ name, values }) => [name, summarize(values)])) as Record<
    Name,
    Sample
  >;
}
