import { RUNTIME_PACKAGES } from "./sdk-packages.js";
import type { Tarball } from "./tarballs.js";

export const VENDOR = "vendor";

export interface PackageJson {
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  overrides?: Record<string, unknown>;
  [field: string]: unknown;
}

export function newPackageJson(name: string): PackageJson {
  return {
    name,
    private: true,
    type: "module",
    engines: { node: ">=20.19" },
    scripts: {
      dev: "allternit dev",
      test: "tsc && allternit test",
      build: "allternit build",
      start: "node dist/server.js",
    },
    dependencies: {},
    devDependencies: { "@types/node": "20.19.43", typescript: "7.1.2" },
  };
}

/** Points a package.json at the vendored SDK. A package already listed keeps its section. */
export function withSdk(original: PackageJson, tarballs: Tarball[]): PackageJson {
  const result = structuredClone(original);
  for (const { name, file } of tarballs) {
    const spec = `file:${VENDOR}/${file}`;
    const listed = (["dependencies", "devDependencies"] as const).filter(
      (section) => original[section]?.[name] !== undefined,
    );
    const usual = RUNTIME_PACKAGES.includes(name) ? "dependencies" : "devDependencies";
    for (const section of listed.length > 0 ? listed : ([usual] as const)) {
      (result[section] ??= {})[name] = spec;
    }
    // The SDK's packages depend on each other by version, which npm would ask the registry for.
    (result.overrides ??= {})[name] = spec;
  }
  return result;
}
