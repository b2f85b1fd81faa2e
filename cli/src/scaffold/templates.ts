/// <reference types="vite/client" />
import { basename } from "node:path";
import type { TemplateName } from "./template-names.js";

/** Read at build time, by path. Two of the templates are the repository's own examples. */
const SOURCES: Record<TemplateName, Record<string, string>> = {
  weather: import.meta.glob("../../../examples/weather/server.ts", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
  orders: import.meta.glob("../../../examples/orders/*.ts", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
  custom: import.meta.glob("../../templates/custom/*.{ts,html,css}", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
};

const TSCONFIG = `{
  "compilerOptions": {
    "target": "es2022",
    "module": "preserve",
    "jsx": "react-jsx",
    "types": ["node", "@allternit/apps-cli/env"],
    "strict": true,
    "skipLibCheck": true,
    "noEmit": true
  },
  "exclude": ["node_modules", "dist"]
}
`;

const GITIGNORE = `node_modules/
dist/
.allternit/
.env*
/*.zip
# It can hold the reviewers' sign-in.
allternit.submission.json
`;

const readme = (name: string): string => `# ${name}

An MCP App, defined in \`server.ts\`. Run \`npm install\` first.

| Command | Does |
| --- | --- |
| \`npm run dev\` | Serves the app and a demo host, and reloads on save |
| \`npm test\` | Checks the types, the review rules and what an MCP client sees |
| \`npm run build\` | Writes \`dist/server.js\`, which \`npm start\` runs |
| \`npx allternit package --url https://<your-host>/mcp\` | Writes the plugin zip |

\`vendor/\` holds the Allternit Apps SDK. Commit it: \`npm install\` reads it.
`;

/** The files of a new app, by name, apart from package.json. */
export function templateFiles(template: TemplateName, name: string): Record<string, string> {
  return {
    ...Object.fromEntries(
      Object.entries(SOURCES[template]).map(([path, text]) => [basename(path), text]),
    ),
    "tsconfig.json": TSCONFIG,
    "README.md": readme(name),
    ".gitignore": GITIGNORE,
  };
}
