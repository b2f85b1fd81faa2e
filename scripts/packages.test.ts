// The packages as a consumer gets them: packed, and unpacked outside the checkout.

import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { afterAll, beforeAll, expect, it } from "vitest";
import { root, workspaces } from "./workspaces.js";

const consumer = mkdtempSync(join(tmpdir(), "allternit-consumer-"));
const installed = (name) => join(consumer, "node_modules", name);

function write(path, text) {
  mkdirSync(dirname(join(consumer, path)), { recursive: true });
  writeFileSync(join(consumer, path), text);
}

function typeErrors(folder, compilerOptions) {
  const shared = {
    strict: true,
    noEmit: true,
    target: "es2022",
    lib: ["es2023", "dom", "dom.iterable"],
    jsx: "react-jsx",
    types: ["node"],
  };
  write(
    `${folder}/tsconfig.json`,
    JSON.stringify({ compilerOptions: { ...shared, ...compilerOptions } }),
  );
  const { stdout, stderr } = spawnSync(join(root, "node_modules/.bin/tsc"), ["-p", folder], {
    cwd: consumer,
    encoding: "utf8",
  });
  return stdout + stderr;
}

beforeAll(() => {
  write("package.json", '{ "type": "module" }');
  const vendor = join(root, "dist/tarballs");
  for (const { name, path } of workspaces) {
    const tarball = readdirSync(vendor).find((file) =>
      file.startsWith(name.slice(1).replace("/", "-")),
    );
    mkdirSync(installed(name), { recursive: true });
    execFileSync("tar", [
      "-xzf",
      join(vendor, tarball),
      "-C",
      installed(name),
      "--strip-components=1",
    ]);
    symlinkSync(join(path, "node_modules"), join(installed(name), "node_modules"));
  }
  for (const name of readdirSync(join(root, "node_modules")).filter(
    (each) => each !== "@allternit",
  )) {
    symlinkSync(join(root, "node_modules", name), installed(name));
  }
});
afterAll(() => rmSync(consumer, { recursive: true }));

it.each(workspaces)("$name passes publint", async ({ name }) => {
  const { messages, pkg } = await publint({
    pkgDir: installed(name),
    pack: false,
    level: "warning",
    strict: true,
  });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
});

it.each([
  { module: "preserve", moduleResolution: "bundler" },
  { module: "nodenext", moduleResolution: "nodenext" },
])("every entry point's types resolve under $moduleResolution", (options) => {
  const entries = workspaces.flatMap(({ name, exports }) =>
    Object.entries(exports).flatMap(([path, target]) =>
      target.types && target.default ? name + path.slice(1) : [],
    ),
  );
  write(
    "entries/all.ts",
    entries.map((entry, index) => `export * as entry${index} from "${entry}";`).join("\n"),
  );
  // Our declarations are checked too. Other packages' are not ours to fix.
  const ours = typeErrors("entries", options)
    .split("\n")
    .filter((line) => /^(entries|node_modules\/@allternit|error)/.test(line));
  expect(entries.length).toBeGreaterThan(20);
  expect(ours).toEqual([]);
});

it("the code samples in the manual compile", () => {
  const pages = [
    "README.md",
    ...readdirSync(join(root, "docs"))
      .filter((file) => file.endsWith(".md"))
      .map((file) => `docs/${file}`),
  ];
  let count = 0;
  for (const page of pages) {
    for (const [, extension, code] of readFileSync(join(root, page), "utf8").matchAll(
      /^```(tsx?)\n(.*?)^```/gms,
    )) {
      write(`samples/${page.replace(/\W/g, "-")}-${++count}.${extension}`, code);
    }
  }
  cpSync(join(root, "examples/weather/server.ts"), join(consumer, "samples/server.ts"));
  expect(count).toBeGreaterThan(10);
  expect(
    typeErrors("samples", { module: "preserve", moduleDetection: "force", skipLibCheck: true }),
  ).toBe("");
});
