import type { JsonObject } from "@allternit/apps-bridge";
import { html } from "lit";
import { errorText } from "../base/content.js";
import { isRecord, read } from "../base/fields.js";
import { hostBridge } from "../base/host.js";
import { mismatch } from "../base/mismatch.js";
import { fillHoles, type confirmStrings } from "../base/strings.js";
import { renderConfirmation, type Notice } from "../controls/feedback.js";
import { linkUrl } from "../values/links.js";
import { plainText } from "../values/plain-text.js";
import type { ToolConfig } from "./config.js";
import type { KitAction, ToolAction } from "./kit.js";

/** What the buttons need from the screen that they are on. */
export interface ActionScreen {
  readonly text: typeof confirmStrings;
  toolNamed(name: string): ToolConfig;
  runTool(tool: ToolConfig, args: JsonObject): Promise<void>;
  notify(notice: Notice | undefined): void;
  /** Focuses the button that the user last pressed. */
  restoreFocus(): Promise<void>;
  draw(): void;
}

/** A row that is only a string stands for any field. */
function fieldOf(row: unknown, field: string): unknown {
  return isRecord(row) ? read(row, field) : row;
}

function argsOf({ args = {} }: ToolAction, row: unknown): JsonObject {
  return Object.fromEntries(
    Object.entries(args).map(([name, field]) => [name, fieldOf(row, field)]),
  );
}

/** What an action would send for a row: a tool's arguments, an address or a message. */
function payloadOf(action: KitAction, row: unknown): JsonObject | string | undefined {
  if ("tool" in action) return argsOf(action, row);
  if ("link" in action) return linkUrl(fieldOf(row, action.link));
  return fillHoles(action.message, (field) => plainText(fieldOf(row, field)));
}

/** A kit's `actions`, as buttons for a row or an object. */
export class ActionBar {
  readonly #actions: readonly KitAction[];
  readonly #screen: ActionScreen;
  /** By what they send and not by row, so that this outlasts a reload of the rows. */
  readonly #running = new Set<string>();
  #asking: { row: unknown; action: KitAction; key: string } | undefined;

  constructor(actions: readonly KitAction[], screen: ActionScreen) {
    this.#actions = actions;
    this.#screen = screen;
  }

  actions(row: unknown): unknown {
    return this.#actions.map((action, index) => {
      const payload = payloadOf(action, row);
      const key = JSON.stringify([index, payload]);
      const disabled = payload === undefined || this.#running.has(key);
      const destructive = "tool" in action && this.#screen.toolNamed(action.tool).destructive;
      const onClick = (event: MouseEvent) => {
        if (disabled || event.detail > 1) return;
        this.#asking = destructive ? { row, action, key } : undefined;
        this.#screen.notify(undefined);
        if (!destructive) void this.#run(action, row, key);
      };
      return html`
        <button
          part="action"
          class=${destructive ? "danger" : ""}
          data-key=${key}
          aria-disabled=${disabled}
          @click=${onClick}
        >
          ${action.label}
        </button>
      `;
    });
  }

  below(row: unknown): unknown {
    const asking = this.#asking;
    if (!asking || asking.row !== row) return undefined;
    const { title } = this.#screen.toolNamed((asking.action as ToolAction).tool);
    return renderConfirmation(title, this.#screen.text, (confirmed) => {
      if (this.#asking !== asking) return;
      this.#asking = undefined;
      if (confirmed) void this.#run(asking.action, row, asking.key);
      this.#screen.draw();
      void this.#screen.restoreFocus();
    });
  }

  async #run(action: KitAction, row: unknown, key: string): Promise<void> {
    if (this.#running.has(key)) return;
    this.#running.add(key);
    try {
      if ("tool" in action) await this.#callTool(action, row);
      else if ("link" in action) await hostBridge().openLink(payloadOf(action, row) as string);
      else await hostBridge().sendMessage(payloadOf(action, row) as string);
    } catch (error) {
      this.#screen.notify({ tone: "danger", text: errorText(error) });
    }
    this.#running.delete(key);
    this.#screen.draw();
  }

  #callTool(action: ToolAction, row: unknown): Promise<void> {
    const tool = this.#screen.toolNamed(action.tool);
    const fields = Object.values(action.args ?? {});
    const missing = fields.filter((field) => fieldOf(row, field) === undefined);
    // A row may lack an optional argument, but a destructive call without one could reach further.
    if (missing.length && (tool.destructive || missing.length === fields.length)) {
      throw new Error(mismatch(`the fields ${missing.join(", ")}`, row));
    }
    return this.#screen.runTool(tool, argsOf(action, row));
  }
}
