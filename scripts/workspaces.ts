import { readFileSync } from "node:fs";
import { join } from "node:path";

export type ExportTarget = string | { [condition: string]: ExportTarget };

export interface PackageJson {
  name: string;
  version: string;
  exports?: ExportTarget;
  bin?: Record<string, string>;
  workspaces?: string[];
  devDependencies?: Record<string, string>;
}

export interface Workspace extends PackageJson {
  folder: string;
  path: string;
}

export const root = join(import.meta.dirname, "..");

function readPackage(path: string): PackageJson {
  return JSON.parse(readFileSync(join(path, "package.json"), "utf8")) as PackageJson;
}

/** Every package, each after those it imports: the order of `workspaces` in package.json. */
export const workspaces: Workspace[] = (readPackage(root).workspaces ?? []).map((folder) => ({
  ...readPackage(join(root, folder)),
  folder,
  path: join(root, folder),
}));
