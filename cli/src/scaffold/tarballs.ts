import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exec } from "tinyexec";
import { SDK_PACKAGES } from "./sdk-packages.js";

/** One of the SDK's packages, as npm would publish it. */
export interface Tarball {
  name: string;
  file: string;
  bytes: Uint8Array;
}

/** Beside the stand-alone `create-allternit-app`, which has no installed SDK to pack. */
export const READY_FOLDER = "tarballs";

/** The package whose tarball has this file name, if it is one of ours. */
export function packageOf(file: string): string | undefined {
  const name = /^allternit-([a-z-]+)-\d.*-[0-9a-f]{10}\.tgz$/.exec(file)?.[1];
  return SDK_PACKAGES.find((each) => each === `@allternit/${name}`);
}

/** The SDK that this command is part of. */
export async function sdkTarballs(): Promise<Tarball[]> {
  const ready = join(import.meta.dirname, READY_FOLDER);
  if (!existsSync(ready)) return pack(SDK_PACKAGES.map(installedFolder));
  return Promise.all(
    (await readdir(ready)).map(async (file) => ({
      name: packageOf(file)!,
      file,
      bytes: await readFile(join(ready, file)),
    })),
  );
}

export async function writeTarballs(tarballs: Tarball[], folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  await Promise.all(tarballs.map(({ file, bytes }) => writeFile(join(folder, file), bytes)));
}

function installedFolder(name: string): string {
  const searched = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const folder = searched.map((modules) => join(modules, name)).find(existsSync);
  if (!folder) throw new Error(`${name} is not installed beside this command. Run npm install.`);
  return folder;
}

async function pack(folders: string[]): Promise<Tarball[]> {
  const scratch = await mkdtemp(join(tmpdir(), "allternit-pack-"));
  try {
    // The last two flags undo what an enclosing `npm pack` passes down through the environment.
    const flags = ["--json", "--ignore-scripts", "--dry-run=false", "--pack-destination=."];
    const { exitCode, stdout, stderr } = await exec("npm", ["pack", ...folders, ...flags], {
      nodeOptions: { cwd: scratch },
    });
    if (exitCode !== 0) throw new Error(`npm could not pack the SDK:\n${stderr}`);
    const packed = Object.values(
      JSON.parse(stdout) as Record<string, { name: string; filename: string }>,
    );
    return await Promise.all(
      packed.map(async ({ name, filename }) => {
        const bytes = await readFile(join(scratch, filename));
        // Under an unchanged name, a lockfile would keep npm on the earlier build.
        const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 10);
        return { name, file: filename.replace(/\.tgz$/, `-${hash}.tgz`), bytes };
      }),
    );
  } finally {
    await rm(scratch, { recursive: true });
  }
}
