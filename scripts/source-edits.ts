import { parseSync, type ESTree, type Plugin } from "vite";
import { applyEdits, type Edit } from "../shim/src/html/rewrite.js";

export { applyEdits, type Edit };

/** A plugin that changes the text of each matching module, before anything compiles it. */
export function editSources(
  name: string,
  id: RegExp,
  editsOf: (program: ESTree.Program, filename: string) => Edit[],
): Plugin {
  return {
    name,
    enforce: "pre",
    transform: {
      filter: { id },
      handler: (code, filename) =>
        applyEdits(code, editsOf(parseSync(filename, code).program, filename)),
    },
  };
}
