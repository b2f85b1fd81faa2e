import { resultData, type JsonObject, type ToolResult } from "@allternit/apps-bridge";
import { resultContent, resultProse, type Content } from "../base/content.js";
import { isBlank, read } from "../base/fields.js";
import { hostBridge } from "../base/host.js";
import { mismatch } from "../base/mismatch.js";
import type { ToolConfig } from "./config.js";
import type { Kit } from "./kit.js";

/** The call whose result a screen shows, as far as it is known. */
export interface Source {
  tool: ToolConfig | undefined;
  args: JsonObject | undefined;
}

/** A screen's data: its first result, the pages after it, and reloading them all. */
export class Feed {
  readonly #kit: Kit;
  readonly #source: () => Source;
  #pages: ToolResult[] = [];
  /** Counts replacements, so that a slow old answer cannot undo a newer one. */
  #version = 0;

  constructor(kit: Kit, source: () => Source) {
    this.#kit = kit;
    this.#source = source;
  }

  get content(): Content {
    const contents = this.#pages.map((page) => resultContent(page, this.#kit.path));
    const [first, second] = contents;
    return second ? { ...first!, data: contents.flatMap(({ data }) => data) } : first!;
  }

  get hasMore(): boolean {
    return !isBlank(this.#cursorAfter(this.#pages));
  }

  get canReload(): boolean {
    const { tool, args } = this.#source();
    return !!tool?.readOnly && !!args;
  }

  start(result: ToolResult): void {
    this.#version++;
    this.#pages = [result];
  }

  async loadMore(): Promise<void> {
    const pages = this.#pages;
    const next = await this.#pageAfter(pages);
    if (pages === this.#pages) this.#pages = [...pages, next];
  }

  /** Fetches as many pages as there were, so that the user keeps their place. */
  async reload(): Promise<void> {
    const version = ++this.#version;
    const { tool, args } = this.#source();
    const pages = [await this.#call(tool!.name, args)];
    while (pages.length < this.#pages.length && !isBlank(this.#cursorAfter(pages))) {
      pages.push(await this.#pageAfter(pages));
    }
    if (version === this.#version) this.#pages = pages;
  }

  #cursorAfter(pages: ToolResult[]): unknown {
    const { more } = this.#kit;
    return more && read(resultData(pages.at(-1)), more.cursor ?? "nextCursor");
  }

  async #pageAfter(pages: ToolResult[]): Promise<ToolResult> {
    const args = { ...this.#source().args, cursor: this.#cursorAfter(pages) };
    const page = await this.#call(this.#kit.more!.tool, args);
    const { data, message } = resultContent(page, this.#kit.path);
    if (!Array.isArray(data)) throw new Error(message || mismatch("more rows", data));
    return page;
  }

  async #call(name: string, args: JsonObject | undefined): Promise<ToolResult> {
    const result = await hostBridge().callTool(name, args);
    if (result.isError) throw new Error(resultProse(result));
    return result;
  }
}
