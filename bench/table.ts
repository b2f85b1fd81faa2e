import type { Row, Sample } from "./measure.js";

const figure = (value: number): string =>
  value.toLocaleString(
    "en",
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );

function cell(sample: Sample | undefined, unit: string): string {
  if (!sample) return "";
  const spread =
    sample.low === sample.high ? "" : ` (${figure(sample.low)}–${figure(sample.high)})`;
  return `${figure(sample.median)} ${unit}${spread}`;
}

/** The ratio that the budget is about, the budget in words, and whether it holds. */
export function judge({ ours, peer, floor, budget, unit }: Row): {
  ratio: string;
  goal: string;
  holds: boolean;
} {
  const better = (peer?.median ?? NaN) / ours.median;
  const ofFloor = ours.median / (floor?.median ?? NaN);
  const ratio = peer ? `${figure(better)}x` : "";
  if (!budget) return { ratio, goal: "", holds: true };
  if ("atMost" in budget)
    return {
      ratio,
      goal: `≤ ${figure(budget.atMost)} ${unit}`,
      holds: ours.median <= budget.atMost,
    };
  if ("timesBetter" in budget)
    return { ratio, goal: `≥ ${budget.timesBetter}x`, holds: better >= budget.timesBetter };
  return {
    ratio: `${figure(ofFloor)}x floor`,
    goal: `≤ ${budget.timesFloor}x floor`,
    holds: ofFloor <= budget.timesFloor,
  };
}

export function markdownTable(rows: Row[]): string {
  const lines = rows.map((row) => {
    const { ratio, goal, holds } = judge(row);
    const samples = [row.ours, row.peer, row.floor].map((sample) => cell(sample, row.unit));
    return [row.what, ...samples, ratio, goal && `${goal}: ${holds ? "holds" : "**missed**"}`];
  });
  const header = ["What", "Ours", "Peer", "Floor", "Ratio", "Budget"];
  return [header, header.map(() => "---"), ...lines]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
