import { existsSync } from "node:fs";
import { isAbsolute, relative } from "node:path";
import type { Plugin } from "vite";
import { parseJson } from "../json.js";
import { readText } from "../read-text.js";

const TEXT_SOURCE = /\.([cm]?[jt]sx?|css|json)$/i;

/** A file of the user's that is imported with no query. */
const isOwnFile = (id: string): boolean =>
  isAbsolute(id) && !id.includes("/node_modules/") && existsSync(id);

/** Names a source file that the bundler would garble, or refuse without saying which it is. */
export function checkSources(): Plugin {
  return {
    name: "allternit:check-sources",
    enforce: "pre",
    async load(id) {
      if (!isOwnFile(id)) return;
      const path = relative(".", id);
      if (TEXT_SOURCE.test(id)) {
        const text = await readText(path);
        if (/\.json$/i.test(id)) parseJson(text, path);
      } else if (this.environment.config.consumer === "server") {
        if (/\.html$/i.test(id))
          throw new Error(`To import ${path} as a View, add "?view" to its path.`);
        if (this.environment.config.assetsInclude(id)) {
          throw new Error(
            `The server has no address at which to serve ${path}. ` +
              'Import it with "?inline" for a data URL, or with "?raw" for its text.',
          );
        }
      }
    },
  };
}
