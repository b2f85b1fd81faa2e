import { variableNames } from "@allternit/look-packs";
import { buildLookPack, inspectLookPack, type Inspection } from "@allternit/look-packs/build";
import { printFindings, printJson } from "../report.js";

export interface LookCheckOptions {
  role?: string[];
  input?: string[];
  json?: boolean;
}

export interface LookBuildOptions extends LookCheckOptions {
  out?: string;
  format?: string[];
}

export async function lookCheck(source: string, options: LookCheckOptions): Promise<number> {
  return report(await inspect(source, options), undefined, options);
}

export async function lookBuild(source: string, options: LookBuildOptions): Promise<number> {
  const inspection = await inspect(source, options);
  if (!inspection.pack) return report(inspection, [], options);
  const formats = options.format?.flatMap((list) => list.split(",")).map((name) => name.trim());
  const files = await buildLookPack(inspection.pack, {
    outDir: options.out ?? "look",
    formats: formats?.length ? formats : undefined,
  });
  return report(inspection, files, options);
}

function inspect(source: string, { role, input }: LookCheckOptions): Promise<Inspection> {
  return inspectLookPack(source, {
    roles: pairs(role, "--role", "color.brand=palette.blue.600"),
    inputs: pairs(input, "--input", "density=compact"),
  });
}

function pairs(values: string[] = [], flag: string, example: string): Record<string, string> {
  return Object.fromEntries(
    values.map((pair) => {
      const [, name, value] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
      if (name && value) return [name.trim(), value.trim()];
      throw new Error(`${flag} takes NAME=VALUE, as in ${flag} ${example}, but got "${pair}".`);
    }),
  );
}

function report(
  { pack, findings }: Inspection,
  files: string[] | undefined,
  { json }: LookCheckOptions,
): number {
  const variables = pack ? variableNames(pack).length : 0;
  if (json) {
    printJson({ ok: Boolean(pack), id: pack?.id, variables, findings, files });
  } else {
    printFindings(findings);
    if (findings.length > 0) console.log();
    for (const file of files ?? []) console.log(`Wrote ${file}`);
    const modes = pack?.dark ? "light and dark" : "no dark mode";
    if (pack)
      console.log(`${pack.id}: ${variables} variable${variables === 1 ? "" : "s"}, ${modes}.`);
    console.log(pack ? "PASSED" : "FAILED");
  }
  return pack ? 0 : 1;
}
