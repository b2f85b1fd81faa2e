import { join } from "node:path";
import { expect } from "@playwright/test";
import { repo, test } from "../cli/test/folder.js";

const tsc = join(repo, "node_modules/typescript/bin/tsc");
const FIVE_FILES = [".gitignore", "README.md", "package.json", "server.ts", "tsconfig.json"];

for (const [template, more] of [
  ["weather", []],
  ["orders", []],
  ["custom", ["view.css", "view.html", "view.ts"]],
] as const) {
  test(`a fresh ${template} app passes tsc and a strict test`, async ({ folder }) => {
    await folder.allternit(["create", "My App", "--template", template]);
    expect(folder.list("My App")).toEqual([...FIVE_FILES, "vendor", ...more]);
    expect(JSON.parse(folder.read("My App/package.json")).name).toBe("my-app");

    const cwd = "My App";
    expect(await folder.run(process.execPath, [tsc], { cwd })).toMatchObject({
      code: 0,
      output: "",
    });
    const { code, output } = await folder.allternit(["test", "--strict"], { cwd });
    expect(output).toMatch(/Examples +[1-9][^]*PASSED\n$/);
    expect(code).toBe(0);
  });
}

test("create writes nothing where one of its files exists", async ({ emptyFolder: folder }) => {
  folder.write({ "app/server.ts": "mine" });
  const { code, output } = await folder.allternit(["create", "app"]);
  expect(output).toContain("already has server.ts");
  expect(code).toBe(1);
  expect(folder.list("app")).toEqual(["server.ts"]);
  expect(folder.read("app/server.ts")).toBe("mine");
});

test("--add replaces an earlier SDK and keeps all else", async ({ emptyFolder: folder }) => {
  const old = "vendor/allternit-apps-server-0.0.9-0123456789.tgz";
  const mine = {
    name: "shop",
    devDependencies: { "@allternit/apps-server": `file:${old}`, ms: "2" },
    overrides: { ms: "2" },
  };
  folder.write({
    "package.json": `\uFEFF${JSON.stringify(mine, null, "\t").replaceAll("\n", "\r\n")}`,
    [old]: "",
    "vendor/mine.tgz": "",
  });
  expect(await folder.allternit(["create", "--add"])).toMatchObject({ code: 0 });

  const text = folder.read("package.json");
  expect(text).toContain('{\r\n\t"name": "shop",\r\n');
  const { dependencies, devDependencies, overrides } = JSON.parse(text);
  expect(overrides).toEqual({ ...dependencies, ...devDependencies });
  expect(dependencies).not.toHaveProperty(["@allternit/apps-server"]);
  const vendored = Object.values<string>(overrides).flatMap(
    (spec) => spec.split("file:vendor/")[1] ?? [],
  );
  expect(vendored).toHaveLength(7);
  expect(folder.list("vendor")).toEqual([...vendored.sort(), "mine.tgz"]);
  expect(folder.list()).toEqual(["package.json", "vendor"]);
});
