import { transform } from "lightningcss";
import { parseSync, Visitor, type Plugin } from "vite";

/** Stands for a `${…}` while a template's text is handled as one string. */
const HOLE = "\0";

/** Tags beside which white space is never drawn. */
const BLOCKS =
  "article|dd|details|div|dl|dt|fieldset|footer|form|h2|header|legend|li|nav|option|p|select|" +
  "summary|table|tbody|td|th|thead|tr|ul";
const AROUND_BLOCK = new RegExp(` ?(</?(?:${BLOCKS})\\b[^>]*>) ?`, "g");

export function minifyHtml(html: string): string {
  return html.replace(/\s+/g, " ").replaceAll(" >", ">").replace(AROUND_BLOCK, "$1");
}

function minifyCss(css: string, filename: string): string {
  return transform({ filename, code: Buffer.from(css), minify: true }).code.toString();
}

/** Minifies Lit's `css` and `html` templates, which a JavaScript minifier must leave as they are. */
export function minifyTemplates(): Plugin {
  return {
    name: "minify-templates",
    enforce: "pre",
    transform: {
      filter: { id: /\.ts$/, code: /\b(css|html)`/ },
      handler(code, filename) {
        const edits: { start: number; end: number; text: string }[] = [];
        new Visitor({
          TaggedTemplateExpression({ tag, quasi: { quasis } }) {
            const name = tag.type === "Identifier" ? tag.name : "";
            const source = quasis.map(({ value }) => value.raw).join(HOLE);
            const isPlainCss = name === "css" && quasis.length === 1 && !source.includes("\\");
            if (name !== "html" && !isPlainCss) return;
            const minified = isPlainCss
              ? minifyCss(source, filename).replaceAll("\\", "\\\\")
              : minifyHtml(source);
            minified.split(HOLE).forEach((text, index) => {
              // In TypeScript's tree, a part's range includes the delimiters around it.
              const { start, value } = quasis[index]!;
              edits.push({ start: start + 1, end: start + 1 + value.raw.length, text });
            });
          },
        }).visit(parseSync(filename, code).program);
        return edits
          .sort((a, b) => b.start - a.start)
          .reduce((out, { start, end, text }) => out.slice(0, start) + text + out.slice(end), code);
      },
    },
  };
}
