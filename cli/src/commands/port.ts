import { statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { inlineFiles, scanView, shimView } from "@allternit/apps-shim/html";
import { printReport } from "../port/print.js";
import { readNeighbours, readView } from "../port/read.js";
import { toReport } from "../port/report.js";
import { printJson } from "../report.js";

export interface PortOptions {
  out?: string;
  json?: boolean;
}

/** Reports what a ChatGPT or MCP-UI View uses and, with `out`, writes it with the shim inside. */
export async function port(file: string, { out, json }: PortOptions = {}): Promise<number> {
  const html = await readView(file);
  const { scans, contents, paths } = await readNeighbours(file, html);
  const page = inlineFiles(html, contents);
  const report = toReport(scans, scanView(page));

  if (out !== undefined && report.ok) {
    // First, since `new/../view.html` leads to the input only once `new` exists.
    await mkdir(dirname(out), { recursive: true });
    checkOutput(out, [file, ...paths]);
    await writeFile(
      out,
      shimView(page, { openai: report.openaiCompat, mcpUi: report.mcpUiCompat }),
    );
    report.out = out;
  }
  if (json) printJson(report);
  else printReport(report);
  return report.ok ? 0 : 1;
}

/** By the file's identity, since a link or another spelling of the path may lead to an input. */
function checkOutput(out: string, inputs: string[]): void {
  const target = statSync(out, { bigint: true, throwIfNoEntry: false });
  if (out === "" || target?.isDirectory()) {
    throw new Error(`--out takes the name of a file, as in --out ${join(out, "ported.html")}.`);
  }
  for (const input of inputs) {
    const { dev, ino } = statSync(input, { bigint: true });
    if (dev === target?.dev && ino === target.ino) {
      throw new Error(`--out ${out} would overwrite the input ${input}. Choose another name.`);
    }
  }
}
