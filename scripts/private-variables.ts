import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./workspaces.js";

const PRIVATE_VARIABLE = /--_[a-z-]+/g;
const SOURCES = join(root, "components/src");

// Listed up front, since modules are compiled in no fixed order and builds must be reproducible.
const used = readdirSync(SOURCES, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts"))
  .flatMap((file) => readFileSync(join(SOURCES, file), "utf8").match(PRIVATE_VARIABLE) ?? []);
const names = [...new Set(used)].sort();

/** Gives each of the elements' private variables, `--_name`, one short name in every stylesheet. */
export function shortenVariables(css: string): string {
  return css.replace(PRIVATE_VARIABLE, (name) => `--_${names.indexOf(name).toString(36)}`);
}
