// The least that a View can do: raw postMessage, no checks, and 25 rows.

import type { JsonRpcMessage, ToolResult } from "@allternit/apps-bridge";
import { draw, offerCall } from "./draw.js";

const waiting = new Map<unknown, (result: unknown) => void>();
const post = (message: object): void => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");

function request(method: string, params: object): Promise<unknown> {
  const id = waiting.size;
  post({ id, method, params });
  return new Promise((resolve) => waiting.set(id, resolve));
}

addEventListener("message", ({ data }: MessageEvent<JsonRpcMessage>) => {
  if (data.method === "ui/notifications/tool-result")
    draw((data.params as ToolResult).structuredContent, 25);
  else waiting.get(data.id)?.(data.result);
});
const hello = {
  appInfo: { name: "Floor", version: "1" },
  appCapabilities: {},
  protocolVersion: "2026-01-26",
};
void request("ui/initialize", hello).then(() => post({ method: "ui/notifications/initialized" }));
offerCall(() => request("tools/call", { name: "echo", arguments: { n: 1 } }));
