import { readFileSync } from "node:fs";
import { relative } from "node:path";
import JSON5 from "json5";
import type { Finding } from "../finding.js";
import { isObject, show, type JsonObject } from "../json.js";
import type { Origins } from "../tokens/token.js";

/** Reads each file once, and remembers where every token came from. */
export class Files {
  readonly findings: Finding[] = [];
  readonly origins: Origins = new WeakMap();
  readonly #documents = new Map<string, JsonObject | undefined>();

  /** The JSON object in a file, which may have comments. A failure becomes a finding. */
  read(path: string): JsonObject | undefined {
    if (!this.#documents.has(path)) this.#documents.set(path, this.#parse(path));
    return this.#documents.get(path);
  }

  report(severity: Finding["severity"], code: string, path: string, text: string): undefined {
    const subject = relative(".", path) || ".";
    this.findings.push({ severity, code, message: `${subject}: ${text}`, subject });
  }

  #parse(path: string): JsonObject | undefined {
    let document: unknown;
    try {
      document = JSON5.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)));
    } catch (error) {
      return this.report("error", "pack.file", path, explain(error as NodeJS.ErrnoException));
    }
    if (!isObject(document)) {
      return this.report("error", "pack.file", path, `holds ${show(document)}, not a JSON object.`);
    }
    const file = relative(".", path);
    const nodes = [document];
    for (const node of nodes) {
      this.origins.set(node, file);
      if ("$value" in node) continue;
      for (const child of Object.values(node)) if (isObject(child)) nodes.push(child);
    }
    return document;
  }
}

function explain({ code, message }: NodeJS.ErrnoException): string {
  if (code === "ENOENT") return "there is no such file.";
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") return "is not UTF-8 text. Save it as UTF-8.";
  return `cannot be read as JSON: ${message.replace("JSON5: ", "")}.`;
}
