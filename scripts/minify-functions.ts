import { Visitor, type ESTree, type Plugin } from "vite";
import { editSources, type Edit } from "./source-edits.js";

function arrowEdits(program: ESTree.Program): Edit[] {
  const ownScope: number[] = [];
  new Visitor({
    ThisExpression: ({ start }) => void ownScope.push(start),
    Identifier({ name, start }) {
      if (name === "arguments") ownScope.push(start);
    },
  }).visit(program);

  return program.body.flatMap((statement) => {
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (node?.type !== "FunctionDeclaration" || node.generator || !node.id || !node.body) return [];
    const { start, end, id, body } = node;
    if (ownScope.some((at) => at > start && at < end)) return [];
    return [
      { start, end: id.end, text: `const ${id.name} = ${node.async ? "async " : ""}` },
      { start: body.start, end: body.start, text: "=> " },
      { start: end, end, text: ";" },
    ];
  });
}

/**
 * Writes the elements' top-level functions as arrows, which a minifier may not, and saves 1% of a
 * View. A function that is called above its declaration then throws as the script loads.
 */
export function minifyFunctions(): Plugin {
  return editSources("minify-functions", /\/components\/src\/.*\.ts$/, arrowEdits);
}
