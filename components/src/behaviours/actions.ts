import { sameJson } from "@allternit/apps-bridge/json";
import type { Action } from "../base/action.js";
import { holds } from "../base/conditions.js";
import { emit } from "../base/emit.js";
import type { ActionPlan, ActionsPlan } from "../kit/plan.js";
import { isOfRow, lookUp } from "../kit/references.js";
import type { Behaviour, Block } from "../kit/screen.js";
import { linkUrl } from "../values/links.js";
import { argumentsFor, bulkArguments, wrongName } from "./arguments.js";
import { fillReferences } from "./fill-references.js";
import { Message } from "./message.js";
import { Press, toolOf, type Payload } from "./press.js";

/** How long a write is off once another row has taken the place of the one that it was for. */
const SLIDE_MS = 500;

/** Gives a block its buttons, and makes a `Press` of each `allternit-action` and `allternit-bulk`. */
class Actions {
  readonly #block: Block;
  readonly #plan: ActionsPlan;
  #presses: Press[] = [];
  /** The data that the presses' rows, and the mistakes, were worked out for. */
  #data: unknown;
  #mistaken = new Set<ActionPlan>();
  #mistake: Message | undefined;
  /** A second click on the same spot would now reach a row that the user has not seen. */
  readonly #slid = new Set<ActionPlan>();

  constructor(block: Block, plan: ActionsPlan) {
    this.#block = block;
    this.#plan = plan;
    block.on("allternit-action", ({ detail }) =>
      this.#press(plan.each[detail.index], [detail.row ?? this.#rows[0]], false),
    );
    block.on("allternit-bulk", ({ detail }) =>
      this.#press(plan.bulk![detail.index], detail.rows, true),
    );
    // Another page or sort would leave the routine messages far from their rows.
    block.on("allternit-query", () => {
      this.#sweep();
      this.update();
    });
  }

  update(): void {
    const { element } = this.#block;
    if (element.data !== this.#data) this.#takeData();
    for (const press of this.#presses) press.follow();
    const isOver = ({ phase, message }: Press) => phase === "idle" && message.shows === "nothing";
    for (const { message } of this.#presses.filter(isOver)) message.remove();
    this.#presses = this.#presses.filter((press) => !isOver(press));

    Object.assign(element, {
      actions: this.#plan.each.map((action) => this.#describe(action)),
      bulk: this.#plan.bulk?.map((action) => this.#describe(action)),
      notes: this.#presses.map(({ message, rows, isBulk, phase }) => ({
        row: isBulk ? undefined : rows[0],
        slot: message.slot,
        gone: phase === "destroyed",
      })),
    });
  }

  get #rows(): unknown[] {
    const { data } = this.#block.element;
    return data == null || data instanceof Error ? [] : [data].flat();
  }

  #applies({ when }: ActionPlan, row: unknown): boolean {
    return holds(when, (name) => lookUp(name, { ...this.#block.scope, row }));
  }

  /** Gives nothing if the row lacks something that the action needs. */
  #payloadOf(action: ActionPlan, rows: unknown[], isBulk?: boolean): Payload | undefined {
    const { link, message, formats, args } = action;
    const scope = { ...this.#block.scope, row: rows[0] };
    if (isBulk) return bulkArguments(args, scope, rows);
    if (link) return linkUrl(lookUp(link, scope));
    return message ? fillReferences(message, scope, formats) : argumentsFor(args, scope);
  }

  #isOff(action: ActionPlan, row: unknown): boolean {
    const { fetching } = this.#block.screen.query.state;
    const blocks = ({ phase, rows, action: pressed }: Press) =>
      rows.includes(row) &&
      (phase === "destroyed" ||
        (pressed === action && (phase === "running" || (phase !== "idle" && fetching))));
    return (
      this.#mistaken.has(action) ||
      this.#slid.has(action) ||
      !this.#payloadOf(action, [row]) ||
      this.#presses.some(blocks)
    );
  }

  /** The element can judge conditions on a row. One that fails elsewhere matches no value. */
  #describe(action: ActionPlan): Action {
    const conditions = Object.entries(action.when ?? {}).flatMap(([name, expected]) => {
      if (isOfRow(name)) return [[name, expected] as const];
      return holds({ [name]: expected }, () => lookUp(name, this.#block.scope))
        ? []
        : [[name, []] as const];
    });
    return {
      label: action.label,
      primary: !!action.primary,
      danger: !!toolOf(this.#block, action)?.destructive,
      when: Object.fromEntries(conditions),
      disabled: (row) => this.#isOff(action, row),
    };
  }

  #takeData(): void {
    const { element, scope } = this.#block;
    const rows = this.#rows;
    const before = Array.isArray(this.#data) ? this.#data : undefined;
    this.#data = element.data;
    for (const press of this.#presses) {
      const place = before?.indexOf(press.rows[0]) ?? -1;
      press.findIn(rows);
      const hasWritten = press.phase !== "idle" && press.phase !== "running" && !press.isBulk;
      if (hasWritten && place >= 0 && rows[place] !== press.rows[0]) this.#pause(press.action);
      if (press.message.shows === "question" && !this.#stillMeans(press)) press.message.clear();
    }

    this.#mistaken = new Set();
    this.#mistake?.remove();
    for (const action of [...this.#plan.each, ...(this.#plan.bulk ?? [])]) {
      const error = wrongName(
        action.args,
        scope,
        rows.filter((row) => this.#applies(action, row)),
      );
      if (!error) continue;
      const message = `The action "${action.label}" is off. ${error.message}`;
      if (!this.#mistaken.size)
        (this.#mistake = new Message(this.#block, "", "footer")).tell({
          tone: "danger",
          text: message,
        });
      this.#mistaken.add(action);
      emit(element, "allternit-error", { tag: element.localName, message });
    }
  }

  #pause(action: ActionPlan): void {
    this.#slid.add(action);
    setTimeout(() => {
      this.#slid.delete(action);
      this.update();
    }, SLIDE_MS);
  }

  /** Whether the same press on the data as it is now would make the same call. */
  #stillMeans({ action, rows, isBulk, payload }: Press): boolean {
    return (
      rows.every((row) => row !== undefined && this.#applies(action, row)) &&
      sameJson(payload, this.#payloadOf(action, rows, isBulk))
    );
  }

  /** Clears the messages that need no answer, and those that `isReplaced`. */
  #sweep(isReplaced?: (press: Press) => boolean): void {
    for (const press of this.#presses) {
      if (press.message.shows === "routine" || isReplaced?.(press)) press.message.clear();
    }
  }

  /** A block of the user's own may send anything, so what the buttons ensure is checked again. */
  #press(action: ActionPlan | undefined, rows: unknown[], isBulk: boolean): void {
    if (!action || rows.some((row) => !this.#applies(action, row) || this.#isOff(action, row)))
      return;
    this.#sweep(
      (other) =>
        other.message.shows === "question" ||
        (other.action === action && other.rows[0] === rows[0]),
    );
    const payload = this.#payloadOf(action, rows, isBulk)!;
    const press = new Press(this.#block, action, payload, rows, isBulk);
    this.#presses.push(press);
    press.start();
  }
}

export const actions: Behaviour<ActionsPlan> = (block, plan) => {
  const own = new Actions(block, plan);
  return () => own.update();
};
