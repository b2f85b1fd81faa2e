import {
  inlineFiles,
  isShimmed,
  scanView,
  scriptTag,
  shimView,
  styleTag,
  type CspList,
  type ForeignMember,
  type LoadedUrl,
  type ViewScan,
} from "@allternit/apps-shim/html";
import { existsSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { unescape } from "node:querystring";
import { dirname, extname, join } from "node:path";
import { styleText } from "node:util";
import { readBytes, readText } from "../read-text.js";
import { printable, printFindings, printJson } from "../report.js";

export interface PortOptions {
  out?: string;
  json?: boolean;
}

type Finding = Parameters<typeof printFindings>[0][number];
type InFile<Item> = Item & { file: string };

interface Report {
  ok: boolean;
  /** The options of `view()` that this View needs. */
  openaiCompat: boolean;
  mcpUiCompat: boolean;
  csp: Partial<Record<CspList, string[]>>;
  members: InFile<ForeignMember>[];
  urls: InFile<LoadedUrl>[];
  findings: Finding[];
  out?: string;
}

const CODE = /\.([cm]?js|css)$/i;
const IMAGE = /\.(png|jpe?g|gif|webp|avif|svg)$/i;
const LABELS = {
  mapped: ["green", "mapped"],
  partial: ["yellow", "partly mapped"],
  missing: ["red", "missing"],
} as const;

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

async function readView(file: string): Promise<string> {
  const html = await readText(file);
  if (/\.[cm]?[jt]sx?$/i.test(file) || !/<[a-z]/i.test(html)) {
    throw new Error(`${file} is not HTML. Give the page that your server returns for the View.`);
  }
  if (isShimmed(html)) throw new Error(`${file} has the shim already. Port the original View.`);
  return html;
}

function pathOf(url: string): string {
  return unescape(url.replace(/[?#].*/s, ""));
}

/** Reads the scripts, stylesheets and images that the page names by a relative path. */
async function readNeighbours(file: string, html: string) {
  const scan = scanView(html);
  const scans: InFile<ViewScan>[] = [{ ...scan, file }];
  const contents = new Map<string, string>();
  const paths: string[] = [];

  for (const url of new Set(scan.relativeUrls.map((each) => each.url))) {
    // A build's `/assets/app.js` starts at the page's folder too.
    const path = join(dirname(file), pathOf(url));
    if (!(CODE.test(path) || IMAGE.test(path)) || !existsSync(path)) continue;
    paths.push(path);
    const extension = extname(path).slice(1).toLowerCase();
    if (IMAGE.test(path)) {
      const type = { jpg: "jpeg", svg: "svg+xml" }[extension] ?? extension;
      const data = Buffer.from(await readBytes(path)).toString("base64");
      contents.set(url, `data:image/${type};base64,${data}`);
    } else {
      const text = await readText(path);
      contents.set(url, text);
      const tag = extension === "css" ? styleTag(text) : scriptTag(text, { type: "module" });
      scans.push({ ...scanView(tag), file: path });
    }
  }
  return { scans, contents, paths };
}

function findingsOf({ relativeUrls, externalScripts }: ViewScan): Finding[] {
  return [
    ...[...new Set(relativeUrls.map(({ url }) => url))].map((url): Finding => ({
      // Without an image, the View still runs.
      severity: CODE.test(pathOf(url)) ? "error" : "warning",
      code: "port.relative-url",
      subject: url,
      message:
        "A View has no address to resolve this against, and it could not be put into the page. " +
        "Bundle it, or give its full URL.",
    })),
    ...externalScripts
      .filter((url) => !relativeUrls.some((each) => each.url === url))
      .map((url): Finding => ({
        severity: "info",
        code: "port.not-scanned",
        subject: url,
        message: "This script is on the network, so what it uses is not in the report.",
      })),
  ];
}

function toReport(scans: InFile<ViewScan>[], whole: ViewScan): Report {
  const urls = scans.flatMap(({ urls, file }) => urls.map((each) => ({ ...each, file })));
  const csp: Report["csp"] = {};
  for (const { url, list } of urls) csp[list] = [...new Set(csp[list]).add(new URL(url).origin)];
  const findings = findingsOf(whole);
  if (whole.ownClient) {
    const message = "This View has an MCP Apps client of its own, so it may run without the shim.";
    findings.push({ severity: "info", code: "port.own-client", message });
  }
  // Code that cannot be read may speak either dialect.
  const unknown = !whole.openai && !whole.mcpUi;
  return {
    ok: findings.every(({ severity }) => severity !== "error"),
    openaiCompat: whole.openai || unknown,
    mcpUiCompat: whole.mcpUi || unknown,
    csp,
    members: scans.flatMap(({ members, file }) => members.map((each) => ({ ...each, file }))),
    urls,
    findings,
  };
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

function printReport(report: Report): void {
  const { members, urls, findings, openaiCompat, mcpUiCompat, csp, out } = report;
  for (const { support, dialect, name, note, file, line } of members) {
    const [colour, label] = LABELS[support];
    const member = dialect === "openai" && !name.includes(":") ? `window.openai.${name}` : name;
    const place = styleText("dim", printable(`${file}:${line}`));
    console.log(`${styleText(colour, label.padEnd(15))}${member}  ${place}`);
    console.log(" ".repeat(15) + note);
  }
  if (members.length === 0) console.log("Found no use of window.openai or MCP-UI.");

  if (urls.length > 0) console.log("\nThese URLs need CSP entries:");
  for (const { url, list, file, line } of urls) {
    console.log(printable(`  ${list.padEnd(17)}${url}  ${file}:${line}`));
  }
  if (findings.length > 0) console.log();
  printFindings(findings);

  const policy = urls.length > 0 ? JSON.stringify(csp) : undefined;
  if (out) {
    console.log(`\nWrote ${out}. Serve it as text/html;profile=mcp-app.`);
    if (policy) console.log(`Its _meta.ui.csp: ${policy}`);
  } else if (report.ok) {
    const options = [
      openaiCompat && "openaiCompat: true",
      mcpUiCompat && "mcpUiCompat: true",
      policy && `csp: ${policy}`,
    ];
    console.log(`\nIn view(), set ${options.filter(Boolean).join(", ")}`);
    console.log("For any other MCP server, --out <file> writes the page with the shim inside.");
  } else console.log("\nFAILED. Nothing was written.");
}
