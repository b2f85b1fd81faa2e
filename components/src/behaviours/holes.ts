import { fillHoles } from "../base/strings.js";
import type { HolesPlan } from "../kit/plan.js";
import { lookUp } from "../kit/references.js";
import type { Behaviour } from "../kit/screen.js";
import { fillReferences } from "./fill-references.js";

/** CommonMark lets a backslash make any punctuation literal. */
function escapeMarkdown(value: string): string {
  return value.replace(/[!-/:-@[-`{-~]/g, "\\$&").replace(/\s+/g, " ");
}

export const holes: Behaviour<HolesPlan> =
  (block, { texts: { heading, data }, formats }) =>
  () => {
    const { element, screen, plan } = block;
    const scope = { ...block.scope, row: block.object };
    const fill = (text: string, escape?: typeof escapeMarkdown) =>
      screen.query.state.pages.length
        ? fillReferences(text, scope, formats, escape)
        : fillHoles(text, () => "…");
    const isMarkdown = lookUp("fields.markdown", { row: plan.properties });
    if (heading) Object.assign(element, { heading: fill(heading) });
    if (data !== undefined) element.data = fill(data, isMarkdown ? escapeMarkdown : undefined);
  };
