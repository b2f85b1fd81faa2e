import type { Finding } from "@allternit/apps-server";
import type { CspList, ForeignMember, LoadedUrl, ViewScan } from "@allternit/apps-shim/html";
import { CODE, pathOf, type InFile } from "./read.js";

export interface Report {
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

export function toReport(scans: InFile<ViewScan>[], whole: ViewScan): Report {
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
