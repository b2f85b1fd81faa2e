import { expect } from "@playwright/test";
import { test } from "../cli/test/folder.js";

for (const [args, message] of [
  ["test --stict", "unknown option '--stict'"],
  ["test --ulr=http://127.0.0.1:1/s3cret", "unknown option '--ulr'"],
  ["test http://127.0.0.1:1/s3cret", "Give a server's URL with --url"],
  ["domain localhost/s3cret", '"localhost" is not a host name'],
  ["test", "found none of server.ts"],
  ["build nowhere.ts", "nowhere.ts is not a file"],
  ["create", "Name the app's folder"],
  ["create app --template shop", "Allowed choices are weather, orders"],
  ["create --add", "there is no package.json"],
  ["dev --port 80a", 'not "80a"'],
  ["dev --header A:b", "--header goes with --url"],
  ["test --profile all", "--profile goes with --render"],
  ["test --url localhost:3000", "must be an http or https URL"],
  ["package", "--url"],
  ["package --url http://tides.example/mcp", "public https MCP URL"],
] as const) {
  test(`allternit ${args} exits 1 and says why`, async ({ emptyFolder }) => {
    const { code, output } = await emptyFolder.allternit(args.split(" "));
    expect(output).toContain(message);
    expect(output).not.toContain("s3cret");
    expect(code).toBe(1);
    expect(emptyFolder.list()).toEqual([]);
  });
}

test("with --json, a failure is JSON too", async ({ emptyFolder }) => {
  const { stdout } = await emptyFolder.allternit(["test", "--json"]);
  expect(JSON.parse(stdout)).toEqual({ ok: false, error: expect.stringContaining("No app") });
});

test("help exits 0 and does not show the token", async ({ emptyFolder }) => {
  const env = { ALLTERNIT_TOKEN: "s3cret" };
  const { code, output } = await emptyFolder.allternit(["submit", "--help"], { env });
  expect(output).toContain("--dry-run");
  expect(output).not.toContain("s3cret");
  expect(code).toBe(0);
});
