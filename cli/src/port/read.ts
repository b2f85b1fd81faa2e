import { existsSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { unescape } from "node:querystring";
import { isShimmed, scanView, scriptTag, styleTag, type ViewScan } from "@allternit/apps-shim/html";
import { readBytes, readText } from "../read-text.js";

export type InFile<Item> = Item & { file: string };

export const CODE = /\.([cm]?js|css)$/i;
const IMAGE = /\.(png|jpe?g|gif|webp|avif|svg)$/i;

export async function readView(file: string): Promise<string> {
  const html = await readText(file);
  if (/\.[cm]?[jt]sx?$/i.test(file) || !/<[a-z]/i.test(html)) {
    throw new Error(`${file} is not HTML. Give the page that your server returns for the View.`);
  }
  if (isShimmed(html)) throw new Error(`${file} has the shim already. Port the original View.`);
  return html;
}

export function pathOf(url: string): string {
  return unescape(url.replace(/[?#].*/s, ""));
}

/** Reads the scripts, stylesheets and images that the page names by a relative path. */
export async function readNeighbours(file: string, html: string) {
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
