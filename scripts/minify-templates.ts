import { transform } from "lightningcss";
import { parseSync, Visitor, type ESTree, type Plugin } from "vite";

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Stands for a `${…}` while a template's text is handled as one string. */
const HOLE = "\0";

/** Tags beside which white space is never drawn. */
const BLOCKS =
  "article|dd|details|div|dl|dt|fieldset|footer|form|h2|header|legend|li|nav|option|p|select|" +
  "summary|table|tbody|td|th|thead|tr|ul";
const AROUND_BLOCK = new RegExp(` ?(</?(?:${BLOCKS})\\b[^>]*>) ?`, "g");

function minifyHtml(html: string): string {
  return html.replace(/\s+/g, " ").replaceAll(" >", ">").replace(AROUND_BLOCK, "$1");
}

function minifyCss(css: string, filename: string): string {
  const { code } = transform({ filename, code: Buffer.from(css), minify: true });
  return code.toString().replaceAll("\\", "\\\\");
}

function templateEdits(
  { tag, quasi: { quasis } }: ESTree.TaggedTemplateExpression,
  filename: string,
): Edit[] {
  const name = tag.type === "Identifier" ? tag.name : "";
  const source = quasis.map(({ value }) => value.raw).join(HOLE);
  const isPlainCss = name === "css" && quasis.length === 1 && !source.includes("\\");
  if (name !== "html" && !isPlainCss) return [];
  const minified = isPlainCss ? minifyCss(source, filename) : minifyHtml(source);
  return minified.split(HOLE).map((text, index) => {
    // In TypeScript's tree, a part's range includes the delimiters around it.
    const { start, value } = quasis[index]!;
    return { start: start + 1, end: start + 1 + value.raw.length, text };
  });
}

/** The minifier must assume that a function needs hoisting or `this`. The elements' do not. */
function arrowEdits(statement: ESTree.Program["body"][number]): Edit[] {
  const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
  if (node?.type !== "FunctionDeclaration" || node.generator || !node.id || !node.body) return [];
  const { start, end, id, body } = node;
  return [
    { start, end: id.end, text: `const ${id.name} = ${node.async ? "async " : ""}` },
    { start: body.start, end: body.start, text: "=> " },
    { start: end, end, text: ";" },
  ];
}

/** Minifies what a JavaScript minifier must leave: Lit's `css` and `html` templates, above all. */
export function minifyTemplates(): Plugin {
  return {
    name: "minify-templates",
    enforce: "pre",
    transform: {
      filter: { id: /\.ts$/ },
      handler(code, filename) {
        const { program } = parseSync(filename, code);
        const isElement = filename.includes("/components/src/");
        const edits = isElement ? program.body.flatMap(arrowEdits) : [];
        new Visitor({
          TaggedTemplateExpression: (node) => void edits.push(...templateEdits(node, filename)),
        }).visit(program);
        return edits
          .sort((a, b) => b.start - a.start)
          .reduce((out, { start, end, text }) => out.slice(0, start) + text + out.slice(end), code);
      },
    },
  };
}
