import { basename, dirname, isAbsolute } from "node:path";
import { inspectHtml } from "@allternit/apps-shim/html";
import { build, createLogger, normalizePath, type Plugin, type Rolldown } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { readText } from "../read-text.js";
import { checkSources } from "./source-checks.js";

const VIEW_ID = /\.html\?view$/i;

/** The files that went into each `?view` module, by module id. */
export type ViewSources = Map<string, Set<string>>;

/** Makes `import html from "./view.html?view"` give that page as one self-contained string. */
export function viewImports(sources: ViewSources = new Map()): Plugin {
  return {
    name: "allternit:view",
    enforce: "pre",
    load: {
      filter: { id: VIEW_ID },
      async handler(id) {
        const page = withoutQuery(id);
        if (!isAbsolute(page)) return undefined;
        // Kept from one build to the next: a failed build sees only some of the files.
        const files = sources.get(id) ?? new Set([page]);
        sources.set(id, files);
        const html = await bundleView(page, (file) => files.add(normalizePath(file)));
        return { code: `export default ${JSON.stringify(html)};`, map: { mappings: "" } };
      },
    },
  };
}

async function bundleView(page: string, onSource: (file: string) => void): Promise<string> {
  const { output } = (await build({
    configFile: false,
    root: dirname(page),
    base: "./",
    publicDir: false,
    logLevel: "warn",
    // Errors are thrown as well as logged, and the command prints what is thrown.
    customLogger: { ...createLogger("warn"), error() {} },
    // A View is the same in `dev` as in `build`, whatever NODE_ENV the server runs under.
    mode: "production",
    define: {
      "process.env.NODE_ENV": '"production"',
      "import.meta.env.DEV": "false",
      "import.meta.env.PROD": "true",
    },
    resolve: { conditions: ["module", "browser", "production"], tsconfigPaths: true },
    oxc: { jsx: { development: false } },
    plugins: [
      prepareInlining(page, onSource),
      checkSources(),
      viteSingleFile({ useRecommendedBuildConfig: false }),
    ],
    build: {
      write: false,
      target: "es2022",
      // For older browsers, `light-dark()` is rewritten and misses the scheme that the bridge sets.
      cssTarget: ["chrome123", "firefox120", "safari17.5"],
      modulePreload: false,
      cssCodeSplit: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      assetsInlineLimit(file) {
        onSource(file);
        return true;
      },
      rolldownOptions: { input: page, output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;

  const asset = output.find(({ fileName }) => fileName === basename(page));
  const html = String((asset as Rolldown.OutputAsset).source);
  const leftOut = [
    ...output.filter((file) => file !== asset).map(({ fileName }) => fileName),
    ...inspectHtml(html).relativeUrls.map(({ url }) => url),
  ];
  if (leftOut.length > 0) {
    throw new Error(
      `${page} needs ${leftOut.join(", ")}, which could not be inlined, and a View is one file. ` +
        'Check that each path exists, that each script has type="module", and that any SVG ' +
        "which <use> refers to is in the page itself.",
    );
  }
  return html;
}

function prepareInlining(page: string, onSource: (file: string) => void): Plugin {
  return {
    name: "allternit:view-sources",
    enforce: "pre",
    resolveId: {
      filter: { id: VIEW_ID },
      handler(_, importer) {
        throw new Error(
          `${page} would take in ${importer}, which is server code. Use "import type".`,
        );
      },
    },
    load(id) {
      if (isAbsolute(id)) onSource(withoutQuery(id));
      return id === page ? readText(page) : undefined;
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== "asset" || !file.fileName.endsWith(".css")) continue;
          // The inliner guards scripts against their end tag, but not styles.
          file.source = String(file.source).replace(/<\/(?=style)/gi, "<\\/");
        }
      },
    },
  };
}

const withoutQuery = (id: string): string => id.replace(/\?[^/]*$/, "");
