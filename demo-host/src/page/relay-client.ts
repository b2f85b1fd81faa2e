import { BridgeError, type Progress } from "@allternit/apps-bridge";
import type { RelayLine, RelayMethods } from "../api.js";

export interface RelayOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

async function* lines(response: Response): AsyncGenerator<RelayLine> {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const parts = chunk.value.split("\n");
    parts[0] = rest + parts[0];
    rest = parts.pop()!;
    for (const part of parts) yield JSON.parse(part) as RelayLine;
  }
}

/** Asks the demo host's Node side, which alone talks to the MCP server. */
export async function ask<Name extends keyof RelayMethods>(
  name: Name,
  params: RelayMethods[Name]["params"],
  { signal, onProgress }: RelayOptions = {},
): Promise<RelayMethods[Name]["result"]> {
  const response = await fetch("/relay", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ name, params }),
    signal,
  });
  if (!response.ok) throw new Error(await response.text());
  for await (const line of lines(response)) {
    if ("progress" in line) onProgress?.(line.progress);
    else if ("error" in line) throw new BridgeError(line.error.code, line.error.message);
    else return line.result as RelayMethods[Name]["result"];
  }
  throw new Error("The demo host stopped before it answered.");
}
