import { transform } from "lightningcss";
import type { Plugin } from "vite";

/** Minifies Lit's `css` templates, which a JavaScript minifier must leave as they are. */
export function minifyTemplates(): Plugin {
  return {
    name: "minify-templates",
    transform: (code, filename) =>
      code.replace(/\bcss`([^`$\\]*)`/g, (_, css: string) => {
        const { code: minified } = transform({ filename, code: Buffer.from(css), minify: true });
        return `css\`${minified.toString().replaceAll("\\", "\\\\")}\``;
      }),
  };
}
