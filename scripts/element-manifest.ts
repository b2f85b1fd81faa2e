// Writes components/custom-elements.json from the elements' class comments.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "./workspaces.js";

export const MANIFEST_PATH = join(root, "components/custom-elements.json");

interface Member {
  name: string;
  description?: string;
  privacy?: string;
  inheritedFrom?: unknown;
}

type Feature = "members" | "attributes" | "slots" | "cssParts" | "cssProperties" | "events";

type Declaration = {
  name: string;
  tagName?: string;
  description?: string;
  superclass?: { name: string };
} & {
  [Name in Feature]?: Member[];
};

const FEATURES: Feature[] = [
  "members",
  "attributes",
  "events",
  "slots",
  "cssParts",
  "cssProperties",
];

function analyze(): Declaration[] {
  const folder = mkdtempSync(join(tmpdir(), "element-manifest-"));
  const analyzer = join(root, "node_modules/@custom-elements-manifest/analyzer/cem.js");
  const sources = ["--globs", join(root, "components/src/*/*.ts"), "--exclude", "**/*.test.ts"];
  // Run elsewhere, since it edits the package.json of the folder that it runs in.
  execFileSync(process.execPath, [analyzer, "analyze", "--litelement", ...sources], {
    cwd: folder,
  });
  const text = readFileSync(join(folder, "custom-elements.json"), "utf8");
  rmSync(folder, { recursive: true });
  const { modules } = JSON.parse(text) as { modules: { declarations: Declaration[] }[] };
  return modules
    .flatMap(({ declarations }) => declarations)
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/** The base classes are not published, so each element lists what it inherits as its own. */
function publicFeatures(element: Declaration, all: Declaration[], feature: Feature): Member[] {
  const base = all.find(({ name }) => name === element.superclass?.name);
  const own = (element[feature] ?? []).filter(
    ({ description, inheritedFrom, privacy = "public" }) =>
      description && !inheritedFrom && privacy === "public",
  );
  const inherited = base ? publicFeatures(base, all, feature) : [];
  return [...own, ...inherited.filter(({ name }) => !own.some((member) => member.name === name))];
}

export function elementManifest(): string {
  const all = analyze();
  const modules = all.flatMap((element) => {
    const { name, tagName, description } = element;
    if (!tagName) return [];
    const path = `dist/${tagName.replace("allternit-", "")}.js`;
    const declaration = { name, module: path };
    const features = Object.fromEntries(
      FEATURES.map((each) => [each, publicFeatures(element, all, each)]),
    );
    return {
      kind: "javascript-module",
      path,
      declarations: [
        { kind: "class", name, tagName, customElement: true, description, ...features },
      ],
      exports: [
        { kind: "js", name, declaration },
        { kind: "custom-element-definition", name: tagName, declaration },
      ],
    };
  });
  return `${JSON.stringify({ schemaVersion: "1.0.0", modules }, null, 2)}\n`;
}

if (process.argv[1] === import.meta.filename) writeFileSync(MANIFEST_PATH, elementManifest());
