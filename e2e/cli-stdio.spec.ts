import { join } from "node:path";
import { listTools, readView } from "@allternit/apps-demo-host/client";
import { expect } from "@playwright/test";
import { AUTH, appSource, cli, test, type Folder } from "../cli/test/folder.js";
import { installed } from "../cli/test/packages.js";
import { connectOverStdio } from "../cli/test/stdio-client.js";

const NOISY_APP = {
  ...installed("noisy", { "index.js": 'console.log("From a package");' }, {}, "app/node_modules"),
  "app/package.json": '{ "type": "module" }',
  "app/.env": "VITE_KEY=s3cret",
  "app/view.html": '<p>Tide</p><script type="module">alert(import.meta.env.VITE_KEY)</script>',
  "app/server.ts": appSource({
    head: `import "noisy";
      import { execFileSync } from "node:child_process";
      import { writeSync } from "node:fs";
      import { stdout } from "node:process";
      import html from "./view.html?view";
      console.log("At import");
      setInterval(() => {}, 1000);`,
    view: "html",
    tool: `handler: async () => {
      stdout.write("By stream\\n");
      writeSync(1, "By descriptor\\n");
      // It would wait for the host's input, and take it.
      const child = "fs.readFileSync(0); console.log('By a child')";
      execFileSync(process.execPath, ["-e", child], { stdio: "inherit" });
      Promise.reject(new Error("Unawaited"));
      await new Promise((resolve) => setTimeout(resolve, 50));
      return { content: [{ type: "text", text: "High" }] };
    }`,
  }),
};

const clientInfo = { name: "desktop", version: "1" };
const SESSION = [
  {
    id: 1,
    method: "initialize",
    params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo },
  },
  { method: "notifications/initialized" },
  { id: 2, method: "tools/call", params: { name: "show_tide", arguments: { port: "Brest" } } },
].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);

/** Each gives node's arguments. */
const WAYS = {
  "allternit stdio": async (folder: Folder) => [cli, "stdio", join(folder.path, "app/server.ts")],
  async "build --stdio"(folder: Folder) {
    await folder.allternit(["build", "--stdio", "--external", "noisy"], { cwd: "app" });
    return [join(folder.path, "app/dist/stdio.js")];
  },
};

for (const [way, prepare] of Object.entries(WAYS)) {
  test(`${way} keeps stdout for the protocol, and ends with its input`, async ({ folder }) => {
    folder.write(NOISY_APP);
    const args = await prepare(folder);
    const node = folder.start(process.execPath, args, { stdin: true });
    node.child.stdin!.write(SESSION.join(""));
    await node.printed(/("id":2)/);
    node.child.stdin!.end();
    expect(await node.exited, node.output).toBe(0);
    const answers = node.stdout.trimEnd().split("\n");
    expect(answers.map((line) => JSON.parse(line))).toMatchObject([
      { id: 1, result: { serverInfo: { name: "Tide Tables" } } },
      { id: 2, result: { content: [{ text: "High" }] } },
    ]);
    expect(node.output).toMatch(
      /From a package[^]*At import[^]*By stream[^]*By descriptor[^]*By a child[^]*Unawaited/,
    );

    const client = await connectOverStdio(args, folder.path);
    const [tool] = await listTools(client);
    const { html } = await readView(client, tool!._meta!["ui/resourceUri"] as string);
    await client.close();
    expect(html).toContain("<p>Tide</p>");
    expect(html).not.toContain("s3cret");
  });
}

for (const signal of ["SIGTERM", "SIGKILL"] as const) {
  test(`the app does not outlive a ${signal} to the command`, async ({ folder }) => {
    folder.write({ "server.ts": appSource({ head: "setInterval(() => {}, 1000);" }) });
    const node = folder.start(process.execPath, [cli, "stdio"], { stdin: true });
    node.child.stdin!.write(SESSION.join(""));
    await node.printed(/("id":2)/);
    node.child.kill(signal);
    // This waits for stderr to close, which the app's process holds too.
    expect(await node.exited).toBe(signal === "SIGTERM" ? 0 : null);
  });
}

test("an app with auth is refused, on stderr", async ({ folder }) => {
  folder.write({ "server.ts": appSource({ app: AUTH }) });
  expect(await folder.allternit(["stdio"])).toEqual({
    code: 1,
    stdout: "",
    output: "Tide Tables has auth, and stdio carries no tokens. Serve it over HTTP.\n",
  });
});
