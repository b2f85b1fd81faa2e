import type { JsonObject, ToolResult } from "@allternit/apps-bridge";
import type { Finding } from "@allternit/look-packs";
import type { Catalog, HostedTool } from "../api.js";
import { Call } from "./call.js";
import { MessageLog } from "./message-log.js";
import { Questions } from "./questions.js";
import { ask } from "./relay-client.js";
import type { Settings } from "./settings.js";

/** Each View is a page of its own, so only the latest few stay mounted. */
const MOST_LIVE_VIEWS = 4;
/** A View meets these at its start, so changing one mounts it again. */
const AT_MOUNT = ["profile", "streamInput", "loseInitialize", "repeatNotifications", "stripData"];

/** The page's whole state. It fires `change`, and `message` for each entry of the log. */
export class Workbench extends EventTarget {
  readonly questions = new Questions(() => this.changed());
  readonly log = new MessageLog((detail) => {
    this.dispatchEvent(new CustomEvent("message", { detail }));
    this.changed();
  });
  settings: Settings;
  catalog: Catalog | undefined;
  calls: Call[] = [];
  /** The tool whose form is open, and what the form starts with. */
  draft: { name: string; args: JsonObject | undefined } | undefined;
  /** Why the app did not load or answer, or the link did not open. */
  notice: string | undefined;

  constructor(settings: Settings) {
    super();
    this.settings = settings;
  }

  get problems(): Finding[] {
    return this.calls.flatMap((call) => call.problems);
  }

  changed(): void {
    this.dispatchEvent(new Event("change"));
  }

  update(changes: Partial<Pick<Workbench, "draft" | "notice">>): void {
    Object.assign(this, changes);
    this.changed();
  }

  toolNamed(name: string): HostedTool | undefined {
    return this.catalog?.tools.find(({ definition }) => definition.name === name);
  }

  async loadCatalog(): Promise<boolean> {
    try {
      this.catalog = await ask("catalog", {});
      this.update({ notice: undefined });
      return true;
    } catch (error) {
      this.update({
        notice: `The server did not answer: ${(error as Error).message}\nStart it, then reload this page.`,
      });
      return false;
    }
  }

  /** Adds a turn to the conversation. Resolves when its View has settled. */
  async run(tool: HostedTool, args: JsonObject, result?: ToolResult): Promise<void> {
    const call = new Call(this, tool, args);
    for (const earlier of this.#live().slice(0, tool.viewUri ? 1 - MOST_LIVE_VIEWS : 0))
      void earlier.closeView();
    this.calls.push(call);
    call.run(result);
    this.changed();
    await Promise.all([call.mount(), call.ended]);
  }

  configure(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    const remount = AT_MOUNT.some((key) => key in changes);
    for (const call of this.#live()) {
      if (remount) void call.mount({ repainted: true });
      else call.session?.refresh();
    }
    this.changed();
  }

  /** After a save: the same calls on the new code. A writing tool keeps the result that it had. */
  async repaint(): Promise<void> {
    if (!(await this.loadCatalog())) return;
    for (const call of new Set([...this.#live(), ...this.calls.slice(-1)])) {
      const tool = this.toolNamed(call.tool.definition.name);
      if (!tool) continue;
      call.tool = tool;
      if (tool.readOnly) call.run();
      void call.mount({ repainted: true });
    }
  }

  async clear(): Promise<void> {
    const { calls } = this;
    for (const call of calls) call.stop();
    await Promise.all(calls.map((call) => call.closeView()));
    this.calls = this.calls.filter((call) => !calls.includes(call));
    this.log.clear();
    this.changed();
  }

  #live(): Call[] {
    return this.calls.filter((call) => call.session);
  }
}
