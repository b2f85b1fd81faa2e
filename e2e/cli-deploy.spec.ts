import { cpSync } from "node:fs";
import { join } from "node:path";
import { connect, listTools, readView } from "@allternit/apps-demo-host/client";
import type { Client } from "@modelcontextprotocol/client";
import { expect } from "@playwright/test";
import { createApp, test } from "../cli/test/folder.js";
import { connectOverStdio } from "../cli/test/stdio-client.js";

/** Calls the first tool as its first example says, and reads its View. */
async function firstScreen(client: Client) {
  const [{ name, inputSchema, _meta }] = await listTools(client);
  const result = await client.callTool({ name, arguments: inputSchema.examples[0] });
  const { html } = await readView(client, _meta.ui.resourceUri);
  await client.close();
  expect(result.isError).toBeFalsy();
  expect(html).toContain("allternit-table");
  return result.structuredContent;
}

const FIRST_RESULTS = {
  tickets: { total: 50_000 },
  sales: { regions: expect.arrayContaining([{ region: "Europe", revenue: expect.any(Number) }]) },
};

for (const [template, data] of Object.entries(FIRST_RESULTS)) {
  test(`${template} runs from the build's output alone, over HTTP and stdio`, async ({
    folder,
    emptyFolder: deployed,
  }) => {
    await folder.run(process.execPath, [createApp, ".", "--template", template]);
    for (const flags of [[], ["--stdio"]]) {
      const { stdout } = await folder.allternit(["build", "--json", ...flags]);
      expect(JSON.parse(stdout)).toMatchObject({ external: ["libsql"], findings: [] });
    }

    // The steps of the Dockerfile in docs/build.md.
    cpSync(join(folder.path, "dist"), deployed.path, { recursive: true });
    expect(deployed.list()).toEqual(["package.json", "server.js", "stdio.app.mjs", "stdio.js"]);
    const install = await deployed.run("npm", ["install", "--prefer-offline", "--no-audit"]);
    expect(install).toMatchObject({ code: 0 });
    const env = { NODE_ENV: "production", PORT: "0" };
    const node = deployed.start(process.execPath, ["server.js"], { env });

    const url = await node.printed(/listening on (\S+)/);
    expect(await firstScreen(await connect({ url }))).toMatchObject(data);
    const desktop = await connectOverStdio([join(deployed.path, "stdio.js")], folder.path);
    expect(await firstScreen(desktop)).toMatchObject(data);
  });
}
