import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";

const MAIN = "allternit:main";

/** Makes the bundle's input a module that serves the entry's app. */
export function mainModule(entry: string, stdio: boolean): Plugin {
  const quote = (path: string): string => JSON.stringify(normalizePath(path));
  const runtime = fileURLToPath(import.meta.resolve("@allternit/apps-cli/runtime"));
  const source = `
    import { serveHttp, serveStdio } from ${quote(runtime)};
    import app from ${quote(entry)};

    try {
      ${stdio ? "await serveStdio(app); process.exit();" : "await serveHttp(app);"}
    } catch (error) {
      console.error(error.message);
      process.exit(1);
    }
  `;
  return {
    name: MAIN,
    enforce: "pre",
    config: () => ({ build: { rolldownOptions: { input: MAIN } } }),
    resolveId: (id) => (id === MAIN ? `\0${MAIN}` : undefined),
    load: (id) => (id === `\0${MAIN}` ? source : undefined),
  };
}
