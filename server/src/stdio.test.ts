import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished } from "vitest";
import { say } from "../test/apps.js";

const args = [fileURLToPath(new URL("../test/stdio-app.mjs", import.meta.url))];

it.each(["legacy", { pin: "2026-07-28" }])(
  "listenStdio serves tools and extend, logs to stderr, and finishes a call on SIGTERM (%j)",
  async (mode) => {
    const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
    const transport = new StdioClientTransport({ command: process.execPath, args, stderr: "pipe" });
    let logged = "";
    transport.stderr.on("data", (chunk) => (logged += String(chunk)));
    await client.connect(transport);
    onTestFinished(() => client.close());
    expect((await client.listPrompts()).prompts).toMatchObject([{ name: "pay" }]);

    const exited = new Promise((resolve) => (client.onclose = resolve));
    const onprogress = () => process.kill(transport.pid, "SIGTERM");
    expect(await client.callTool({ name: "transfer" }, { onprogress })).toMatchObject(
      say("credited"),
    );
    await exited;
    expect(logged).toContain("Debited\nWaiting");
  },
);

it("listenStdio serves standard input and output again after close()", async () => {
  const child = spawn(process.execPath, [...args, "--again"]);
  onTestFinished(() => child.kill());
  await once(child.stderr, "data");
  child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`);
  const [stream, line] = await Promise.race([
    ...["stdout", "stderr"].map(async (name) => [name, String(await once(child[name], "data"))]),
    once(child, "close").then(() => ["neither"]),
  ]);
  expect(stream).toBe("stdout");
  expect(JSON.parse(line)).toMatchObject({ id: 1, result: {} });
});
