import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { glob, isDynamicPattern } from "tinyglobby";
import { compilePack } from "../compile.js";
import { contrastFindings } from "../contrast.js";
import { isError, LookPackError, type Finding } from "../finding.js";
import { isObject, type JsonObject } from "../json.js";
import { LimitError } from "../limits.js";
import type { LookPack } from "../types.js";
import { Files } from "./files.js";
import { Merger, missingFrom } from "./merge.js";
import { isResolver, readResolver } from "./resolver.js";

export interface LoadOptions {
  /** Default: from the name of the file, or of its folder. */
  id?: string;
  /** Default: the resolver's name, or the id. */
  name?: string;
  roles?: Record<string, string>;
  /** A context for each of a resolver's modifiers: `{ density: "compact" }`. */
  inputs?: Record<string, string>;
}

export interface Inspection {
  /** Absent when a finding is an error. */
  pack?: LookPack;
  /** Of the files, the tokens and the contrast. */
  findings: Finding[];
}

/**
 * Makes a pack from a token file, a folder, a glob, a DTCG resolver file or a built pack.
 * Rejects with a `LookPackError` that holds every finding.
 */
export async function loadLookPack(source: string | URL, options?: LoadOptions): Promise<LookPack> {
  const { pack, findings } = await inspectLookPack(source, options);
  if (!pack) throw new LookPackError(findings);
  return pack;
}

/** As `loadLookPack`, but returns the findings, warnings included, instead of throwing. */
export async function inspectLookPack(
  source: string | URL,
  { id, name, roles, inputs = {} }: LoadOptions = {},
): Promise<Inspection> {
  const pattern = source instanceof URL ? fileURLToPath(source) : source;
  const paths = await findFiles(pattern);
  const files = new Files();
  const { findings } = files;
  let contents: JsonObject | undefined;
  try {
    if (paths.length > 0) contents = readSource(paths, inputs, files);
    else files.report("error", "pack.file", pattern, "no token file matches.");
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    files.report("error", "pack.tokens", pattern, error.message);
  }
  // With a file missing, most of what the compiler found would be echoes of that.
  if (!contents || findings.some((each) => isError(each) && each.code !== "token.invalid")) {
    return { findings: distinct(findings) };
  }

  const packId = id ?? contents.id ?? defaultId(paths);
  const pack: JsonObject = { id: packId, name: packId, ...contents };
  Object.assign(pack, { id: packId }, name !== undefined && { name });
  if (roles && Object.keys(roles).length > 0) {
    pack.roles = { ...(isObject(pack.roles) && pack.roles), ...roles };
  }
  const compiled = compilePack(pack, files.origins);
  const all = distinct([...findings, ...compiled.findings, ...contrastFindings(compiled)]);
  return all.some(isError)
    ? { findings: all }
    : { pack: pack as unknown as LookPack, findings: all };
}

async function findFiles(pattern: string): Promise<string[]> {
  const stats = statSync(pattern, { throwIfNoEntry: false });
  if (stats ? !stats.isDirectory() : !isDynamicPattern(pattern)) return [resolve(pattern)];
  const found = stats
    ? await glob("**/*.{json,jsonc,json5,tokens}", {
        cwd: pattern,
        absolute: true,
        caseSensitiveMatch: false,
      })
    : await glob(pattern, { absolute: true });
  // What an earlier build wrote beside the token files is no source, unless it is all there is.
  const sources = found.filter((path) => !path.endsWith(".pack.json"));
  return (sources.length > 0 ? sources : found).sort();
}

interface Source {
  path: string;
  document: JsonObject;
}

const isBuiltPack = (document: JsonObject): boolean =>
  typeof document.id === "string" && isObject(document.tokens);

function readSource(paths: string[], inputs: Record<string, string>, files: Files) {
  const documents = paths.flatMap((path) => {
    const document = files.read(path);
    return document ? [{ path, document }] : [];
  });
  // A resolver among the files says how the others fit together.
  const resolvers = documents.filter(({ document }) => isResolver(document));
  if (resolvers.length === 1) {
    const contents = fromResolver(resolvers[0]!.path, inputs, files);
    reportUnnamed(documents, resolvers[0]!, files);
    return contents;
  }
  const whole = resolvers[0] ?? documents.find(({ document }) => isBuiltPack(document));
  if (whole && paths.length > 1) {
    const text = "is a resolver or a built pack, not a token file. Give it alone as the source.";
    return files.report("error", "pack.file", whole.path, text);
  }
  if (Object.keys(inputs).length > 0) {
    files.report("error", "resolver.invalid", paths[0]!, "only a resolver file takes inputs.");
  }
  if (whole) return whole.document;

  // The order of a glob's files is an accident, so it must not decide between two values.
  const merger: Merger = new Merger(files.origins, (earlier, later) => {
    if (isDeepStrictEqual(earlier.node.$value, later.node.$value)) return;
    const fix = "Keep one, or list the files in a resolver, which gives them an order and themes.";
    merger.report.invalid(later, `differs from ${merger.report.label(earlier)}. ${fix}`);
  });
  const tokens = merger.merge(documents.map(({ document }) => document));
  for (const finding of merger.report.findings) files.findings.push(finding);
  return { tokens };
}

function fromResolver(path: string, inputs: Record<string, string>, files: Files): JsonObject {
  const trees = readResolver(path, inputs, files);
  const merger = new Merger(files.origins);
  const tokens = merger.merge(trees.light);
  const hasDark =
    trees.dark.length !== trees.light.length ||
    trees.dark.some((tree, index) => tree !== trees.light[index]);
  const darkTokens = hasDark && merger.merge(trees.dark);
  const dark = darkTokens && merger.difference(darkTokens, tokens);
  const lightOnly = darkTokens ? missingFrom(darkTokens, tokens) : [];
  if (lightOnly.length > 0) {
    const text = `the dark context lacks ${lightOnly.join(", ")}. Add them, or dark mode keeps their light values.`;
    files.report("warning", "resolver.light-only", path, text);
  }
  for (const finding of merger.report.findings) files.findings.push(finding);
  const { name } = files.read(path)!;
  return {
    ...(typeof name === "string" && name.trim() && { name }),
    tokens,
    ...(dark && { dark }),
  };
}

/** A file of a context that is not chosen is named too, though never read. */
function reportUnnamed(documents: Source[], resolver: Source, files: Files): void {
  const text = JSON.stringify(resolver.document);
  for (const { path } of documents) {
    const name = basename(path);
    if (path === resolver.path || text.includes(name) || text.includes(encodeURI(name))) continue;
    files.report(
      "warning",
      "resolver.unused",
      path,
      "the resolver does not name this file, so it is left out.",
    );
  }
}

/** `acme/tokens.json` and `acme.resolver.json` are both "acme". */
function defaultId(paths: string[]): string {
  const folder = paths.map((path) => dirname(path)).reduce((a, b) => (b.length < a.length ? b : a));
  const file = paths.length === 1 ? basename(paths[0]!).split(".")[0]! : "";
  const slugs = [file, basename(folder), basename(dirname(folder))].map((name) =>
    (name.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-"),
  );
  return slugs.find((slug) => !["", "tokens", "resolver", "index"].includes(slug)) ?? "look";
}

const distinct = (findings: Finding[]): Finding[] => [
  ...new Map(findings.map((finding) => [finding.message, finding])).values(),
];
