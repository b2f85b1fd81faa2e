import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  hasErrors,
  scanInput,
  type App,
  type Finding,
  type Manifest,
} from "@allternit/apps-server";
import { readEnvFile } from "../app/env-file.js";
import { defaultEntry, findProject } from "../app/project.js";
import { distinct, error, lintedAndScanned, warning } from "../findings.js";
import { parseJsonObject } from "../json.js";
import { decodeText, readBytes, readText } from "../read-text.js";
import { parseHeaders } from "../remote-target.js";
import { scanServer, withClient, type Scan } from "../review/scan-server.js";
import { embedImages } from "./listing-images.js";
import { MANIFEST_FILE, packagedManifest, pluginFiles } from "./plugin-files.js";
import { importPlugin, type ImportedPlugin } from "./plugin-rules.js";
import { checkForSecrets } from "./secrets.js";
import { BLANK_FORM, readForm, type SubmissionForm } from "./submission-form.js";

export interface SubmissionOptions {
  submission: string;
  appId?: string;
  scan: boolean;
  header: string[];
}

/** The body of the request. */
export interface Submission extends SubmissionForm {
  packageZip: string;
  snapshot?: Pick<Scan, "tools" | "resources">;
  appId?: string;
}

/** With an error among the findings, there is no submission. */
interface Prepared {
  submission?: Submission;
  findings: Finding[];
}

/** Gathers the zip, the form and the snapshot, and applies every rule that the directory will. */
export async function prepareSubmission(
  zip: string | undefined,
  options: SubmissionOptions,
): Promise<Prepared> {
  const given = await readFormFile(options.submission);
  const entry = defaultEntry();
  if (zip === undefined && entry === undefined) {
    throw new Error("There is no app in this folder, so name the zip: allternit submit <zip>");
  }
  if (zip !== undefined) {
    const archive = await readArchive(zip);
    // Another tool's zip has no manifest, and a server.ts beside it is not an app of ours.
    const isOurs = entry !== undefined && archive.files?.has(MANIFEST_FILE);
    if (!isOurs || !options.scan) return prepare(archive, given, options);
    return withLocalApp((app) => prepare(archive, given, options, app));
  }
  return withLocalApp(async (app) =>
    prepare(await readArchive(`${app.manifest().server.name}.zip`), given, options, app),
  );
}

async function withLocalApp(job: (app: App) => Promise<Prepared>): Promise<Prepared> {
  const { withApp } = await import("../app/loader.js");
  return withApp(findProject(), job);
}

type Archive = ImportedPlugin & { path: string; bytes: Uint8Array };

async function readArchive(path: string): Promise<Archive> {
  if (!existsSync(path)) {
    throw new Error(`There is no ${path}. Write it with: allternit package --url <https URL>`);
  }
  const bytes = await readBytes(path);
  return { path, bytes, ...importPlugin(bytes) };
}

async function readFormFile(path: string): Promise<Record<string, unknown>> {
  if (existsSync(path)) return parseJsonObject(await readText(path), path);
  throw new Error(
    `There is no ${path}. It holds the listing; start it from this:\n\n${BLANK_FORM}`,
  );
}

async function prepare(
  archive: Archive,
  given: Record<string, unknown>,
  options: SubmissionOptions,
  app?: App,
): Promise<Prepared> {
  const { form, findings: formFindings } = readForm(given, archive.plugin ?? {});
  if (hasErrors(archive.findings)) return { findings: archive.findings };

  const embedded = await embedImages(form, dirname(options.submission), archive.files);
  const url = String(archive.server?.url);
  const target = app ? { app } : { url, headers: parseHeaders(options.header) };
  const scan = options.scan ? await withClient(target, scanServer) : undefined;
  const findings = distinct([
    ...archive.findings,
    ...checkForSecrets(archive.files ?? new Map(), await readEnvFile(".")),
    ...formFindings,
    ...embedded.findings,
    ...(app ? await checkFresh(archive, app.manifest({ url })) : []),
    ...lintedAndScanned(
      app?.lint({ publishing: true }) ?? [],
      scan?.findings ?? scanInput(undefined),
    ),
  ]);
  if (hasErrors(findings)) return { findings };

  const snapshot = scan && {
    tools: scan.tools,
    resources: scan.resources.map(({ uri, name, mimeType, meta }) => ({
      uri,
      name,
      mimeType,
      meta,
    })),
  };
  const packageZip = Buffer.from(archive.bytes).toString("base64");
  return {
    findings,
    submission: { ...form, ...embedded.images, packageZip, snapshot, appId: options.appId },
  };
}

/** The snapshot is taken from the app in this folder, so the zip has to be of that same app. */
async function checkFresh({ path, files }: Archive, manifest: Manifest): Promise<Finding[]> {
  const bytes = files?.get(MANIFEST_FILE);
  const packed = bytes && parseJsonObject(decodeText(bytes, MANIFEST_FILE), MANIFEST_FILE);
  const outdated = (what: string): string =>
    `${path} is not of ${what} in this folder as it is now. Run allternit package.`;
  if (!isDeepStrictEqual(packed, packagedManifest(manifest))) {
    return [error("sdk.zip-outdated", outdated("the app"))];
  }
  // Only a warning, since a skill or an icon may have been changed in the zip on purpose.
  const { files: current = [] } = await pluginFiles(manifest, findProject().root);
  return [...current]
    .filter(([name, now]) => Buffer.compare(now, files?.get(name) ?? new Uint8Array()) !== 0)
    .map(([name]) => warning("sdk.zip-outdated", outdated(name)));
}
