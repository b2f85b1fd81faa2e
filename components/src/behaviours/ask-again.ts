import type { JsonObject } from "@allternit/apps-bridge";
import { sameJson } from "@allternit/apps-bridge/json";
import { isBlank } from "../base/fields.js";
import type { Block } from "../kit/screen.js";
import { wordsOf } from "./words.js";

/** Whether the screen's arguments are known. If not, a call would drop the model's filters. */
export function knowsArguments(block: Block): boolean {
  const { query } = block.screen;
  if (!query.wanted) query.refuse(wordsOf(block).noArguments);
  return !!query.wanted;
}

/**
 * Calls the screen's tool with some arguments changed, unless they have those values already. A
 * blank one is left out. So are those of `resets`, which place a page among the rows.
 */
export function askAgain(
  block: Block,
  changes: JsonObject,
  resets: readonly (string | undefined)[],
): void {
  const { query, tool } = block.screen;
  const current = { ...tool?.defaults, ...query.wanted };
  const differs = ([name, value]: [string, unknown]) =>
    isBlank(value) ? !isBlank(query.wanted?.[name]) : !sameJson(value, current[name]);
  if (!Object.entries(changes).some(differs) || !knowsArguments(block)) return;
  const kept = Object.entries(query.wanted!).filter(
    ([name]) => !resets.includes(name) && !(name in changes),
  );
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  void query.load(Object.fromEntries([...kept, ...given]));
}
