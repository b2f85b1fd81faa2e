// What users were given in the last release, read from the repository's history.

import { execFileSync } from "node:child_process";
import { root } from "../workspaces.js";

const RELEASE = "7d5b633";

function git(...args: string[]): string {
  try {
    return execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" });
  } catch (cause) {
    const fix = "In a shallow clone, run git fetch --unshallow.";
    throw new Error(`Cannot read the commit ${RELEASE}. ${fix}`, { cause });
  }
}

function filesUnder(...paths: string[]): Record<string, string> {
  const names = git("ls-tree", "-r", "--name-only", RELEASE, ...paths).trim();
  return Object.fromEntries(
    names.split("\n").map((name) => [name, git("show", `${RELEASE}:${name}`)]),
  );
}

/** The files of `examples/`, by path. */
export const examples = filesUnder("examples");

/** The manual's blocks of TypeScript and HTML, under names such as `bridge-2.ts`. */
export const samples: Record<string, string> = Object.fromEntries(
  Object.entries(filesUnder("README.md", "docs")).flatMap(([page, text]) =>
    [...text.matchAll(/^```(tsx?|html)\n(.*?)^```/gms)].map(([, language, code], index) => [
      `${page.replace(/^docs\/|\.md$/g, "")}-${index + 1}.${language}`,
      code!,
    ]),
  ),
);
