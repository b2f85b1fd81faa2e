import { existsSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { stripVTControlCharacters } from "node:util";

/** What Vite and Rolldown add to an error that has a place in a source file. */
interface BuildError extends Error {
  id?: string;
  loc?: { file?: string; line: number; column: number };
  errors?: unknown[];
}

const SDK_OR_RUNTIME = /node_modules|[( ]node:|[\\/]dist[\\/].*\.js:/;

/** The three ways in which Vite tells of a missing import. None gives the line. */
const MISSING_IMPORT = [
  /^Failed to load url (.+?) \(resolved id: .*\) in (.+)\. Does/,
  /^Cannot find module '(.+)' imported from '(.+)'/,
  /failed to resolve import "(.+)" from "(.+)"/,
];

/** An error in the user's code as they need it: the message, and where in their files. */
export function describeCodeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errors } = error as BuildError;
  if (errors?.length) return errors.map(describeCodeError).join("\n\n");
  const lines = missingImport(error.message) ?? [error.message.trim(), ...places(error)];
  return stripVTControlCharacters(lines.join("\n")).replaceAll(process.cwd() + sep, "");
}

function places({ id, loc, stack = "" }: BuildError): string[] {
  if (loc) return [`    at ${loc.file ?? id}:${loc.line}:${loc.column + 1}`];
  return stack
    .split("\n")
    .filter((line) => /^\s+at .*:\d+/.test(line) && !SDK_OR_RUNTIME.test(line))
    .map((line) => line.replace(/at eval \((.*)\)$/, "at $1"));
}

function missingImport(message: string): string[] | undefined {
  const [, source, file] = MISSING_IMPORT.map((form) => form.exec(message)).find(Boolean) ?? [];
  if (!source || !file) return undefined;
  const fix = /^[./]/.test(source) ? "Check the path." : "Is it installed? Run npm install.";
  const summary = `Cannot find "${source}". ${fix}`;
  if (!existsSync(file)) return [summary];
  const lines = readFileSync(file, "utf8").split("\n");
  const line = lines.findIndex((text) => text.split(/["']/).includes(source)) + 1;
  return [summary, `    at ${file}${line ? `:${line}` : ""}`];
}
