import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

const ENTRIES = ["server.ts", "src/server.ts", "server.js", "src/server.js"];

export interface Project {
  /** The module whose default export is the app. */
  entry: string;
  /** The folder that holds `skills/` and the icon: that of the nearest package.json. */
  root: string;
}

export function defaultEntry(): string | undefined {
  return ENTRIES.find(existsSync);
}

export function findProject(path = defaultEntry()): Project {
  if (path === undefined) {
    throw new Error(
      `No app in ${process.cwd()}: found none of ${ENTRIES.join(", ")}. ` +
        "Run this in the app's folder, or name the entry file.",
    );
  }
  if (/^https?:\/\//i.test(path.trim())) {
    throw new Error("The entry must be a file. Give a server's URL with --url.");
  }
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`${path} is not a file. Name the module that exports the app, as server.ts.`);
  }
  // Vite knows modules by their real paths.
  const entry = realpathSync(path);
  return { entry, root: packageRoot(dirname(entry)) ?? dirname(entry) };
}

/** The nearest folder, from this one upwards, that has a package.json. */
export function packageRoot(folder: string): string | undefined {
  if (existsSync(join(folder, "package.json"))) return folder;
  return dirname(folder) === folder ? undefined : packageRoot(dirname(folder));
}
