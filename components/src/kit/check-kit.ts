import { isRecord, own } from "../base/fields.js";
import type { Kit, KitTag } from "./kit.js";

const ROW_OPTIONS = ["heading", "actions", "more"];
const OPTIONS: Record<KitTag, string[]> = {
  "allternit-card": ["actions"],
  "allternit-detail": ["actions"],
  "allternit-table": ROW_OPTIONS,
  "allternit-list": ROW_OPTIONS,
  "allternit-form": ["heading", "submitTool"],
};

/** Throws on what the types forbid, for callers without types: it would be ignored in silence. */
export function checkKit(kit: Kit): void {
  const options = own(OPTIONS, kit.tag);
  if (!options) {
    throw new Error(`kit.tag is "${kit.tag}". Use one of ${Object.keys(OPTIONS).join(", ")}.`);
  }
  const allowed = ["tag", "path", "fields", "strings", ...options];
  for (const [name, value] of Object.entries(kit)) {
    if (value !== undefined && !allowed.includes(name)) {
      throw new Error(
        `kit.${name} is not an option of ${kit.tag}. It takes ${allowed.join(", ")}.`,
      );
    }
  }
  for (const [index, action] of (kit.actions ?? []).entries()) {
    const kinds = ["tool", "link", "message"].filter((kind) => isRecord(action) && kind in action);
    if (kinds.length !== 1 || !action.label) {
      throw new Error(`kit.actions[${index}] needs a label and one of tool, link or message.`);
    }
  }
}
