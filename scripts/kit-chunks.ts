// Builds the kit's browser code once, split into chunks that the server links for each View.

import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build, parseSync, type ESTree, type Plugin, type Rolldown } from "vite";
import { BRIDGE, browserConfig } from "./classic-script.js";
import { readFromWindow } from "./pin-globals.js";
import { applyEdits, type Edit } from "./source-edits.js";
import { root } from "./workspaces.js";

const SOURCES = join(root, "components/src");
const MODULE_ID = "kit:chunks";

/** Every element needs these, so splitting them finer would only add imports and exports. */
const IN_EVERY_VIEW =
  /node_modules[\\/]@?lit(?!.*directive)|components[\\/]src[\\/](base[\\/](?!conditions|tone)|values[\\/](intl|format|formats|formatted)\.ts)/;

/** Modules that are seldom used apart, and so small that a chunk for each would cost more. */
const GROUPS = [
  { name: "base", test: IN_EVERY_VIEW },
  { name: "controls", test: /controls[\\/](button|controls|icons|reveal)\./ },
  { name: "pages", test: /rows[\\/](extent|held-rows|pager|strings)\./ },
  { name: "kit", test: /kit[\\/](block|config)\.ts/ },
];

type Chunk = (typeof import("kit:chunks"))["default"][number];

/** Each block as a kit View takes it and as a page of the user's own does, and all of `inline/`. */
function entries(): Record<string, string> {
  const blocks = readdirSync(SOURCES).filter((name) =>
    existsSync(join(SOURCES, name, "register.ts")),
  );
  const all = [
    ...blocks.map((name) => [name, `${name}/register.ts`]),
    ...blocks.map((name) => [`public-${name}`, `${name}.ts`]),
    ...readdirSync(join(SOURCES, "inline")).map((file) => [
      basename(file, ".ts"),
      `inline/${file}`,
    ]),
  ];
  const paths = all.map(([id, file]) => [id!, join(SOURCES, file!)] as const);
  return Object.fromEntries(paths.filter(([, path]) => existsSync(path)));
}

const nameOf = (node: ESTree.Node): string => (node as { name: string }).name;
const pair = (key: string, value: string): string => (key === value ? key : `${key}:${value}`);
const idOf = (file: string): string => basename(file, ".js");

/**
 * Turns a module into a function whose parameters are its imports, and which returns its exports.
 * They are copied once, so no module may export a variable that it assigns later.
 */
async function toChunk({ fileName, code }: Rolldown.OutputChunk): Promise<Chunk> {
  const imports = new Map<string, string[]>();
  const exports: string[] = [];
  const edits: Edit[] = [];
  for (const node of parseSync(fileName, code).program.body) {
    if (node.type === "ImportDeclaration") {
      const names = node.specifiers.map((each) =>
        pair(nameOf((each as ESTree.ImportSpecifier).imported), each.local.name),
      );
      imports.set(node.source.value, names);
    } else if (node.type === "ExportNamedDeclaration") {
      exports.push(
        ...node.specifiers.map(({ exported, local }) => pair(nameOf(exported), nameOf(local))),
      );
    } else continue;
    edits.push({ start: node.start, end: node.end, text: "" });
  }

  const fromBridge = imports.get(BRIDGE);
  imports.delete(BRIDGE);
  // A module that is imported only for its effects has no parameter, so those go last.
  const deps = [...imports].sort(
    ([, one], [, other]) => Number(!one.length) - Number(!other.length),
  );
  const parameters = deps.flatMap(([, names]) => (names.length ? `{${names.join()}}` : []));
  const body = await readFromWindow(applyEdits(code, edits));
  const statements = [
    fromBridge?.length && `const{${fromBridge.join()}}=AllternitApps;`,
    body.code.trim(),
    exports.length && `return{${exports.join()}}`,
  ];
  return {
    id: idOf(fileName),
    deps: deps.map(([file]) => idOf(file)),
    globals: body.constants,
    code: `function(${parameters.join()}){${statements.filter(Boolean).join("")}}`,
  };
}

async function buildChunks(): Promise<Chunk[]> {
  const { output } = (await build(
    browserConfig({
      input: entries(),
      external: [BRIDGE],
      preserveEntrySignatures: false,
      output: {
        format: "es",
        entryFileNames: "[name].js",
        chunkFileNames: "[hash].js",
        codeSplitting: { groups: GROUPS },
      },
    }),
  )) as Rolldown.RolldownOutput;
  return Promise.all(output.filter((file) => file.type === "chunk").map(toChunk));
}

/** Makes `import chunks from "kit:chunks"` give them. */
export function kitChunks(): Plugin {
  const resolved = join(SOURCES, "compile/chunks.js");
  return {
    name: "kit-chunks",
    enforce: "pre",
    resolveId: (id) => (id === MODULE_ID ? resolved : undefined),
    load: async (id) =>
      id === resolved ? `export default ${JSON.stringify(await buildChunks())};` : undefined,
  };
}
