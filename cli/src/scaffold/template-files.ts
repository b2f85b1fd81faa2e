/// <reference types="vite/client" />
import { TEMPLATES, type Template, type TemplateName } from "./templates.js";

// Both are read at build time.
const EXAMPLES = import.meta.glob<string>("./*/server.ts", {
  base: "../../../examples",
  query: "?raw",
  import: "default",
  eager: true,
});
const FILES = import.meta.glob<string>("./*/**", {
  base: "../../templates",
  query: "?raw",
  import: "default",
  eager: true,
});

const VITEST_CONFIG = `import { allternit } from "@allternit/apps-cli/vite";
import { defineConfig } from "vitest/config";

export default defineConfig({ plugins: [allternit()], test: { passWithNoTests: true } });
`;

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
.yarn/
.env*
*.db
*.db-*
/*.zip
# It can hold the reviewers' sign-in.
allternit.submission.json
`;

const YARN_1 = `# Yarn 1: two packages that the SDK uses ask for Node 22, and run on Node 20.
ignore-engines true
`;

const YARN_2_AND_LATER = `# Yarn 2 and later: TypeScript and Vite need node_modules.
nodeLinker: node-modules
`;

const readme = (name: string): string => `# ${name}

An MCP App, defined in \`server.ts\`. Run \`npm install\` first.

| Command | Does |
| --- | --- |
| \`npm run dev\` | Serves the app and a demo host, and reloads on save |
| \`npm test\` | Checks the types, runs \`server.test.ts\`, and applies the review rules |
| \`npm run build\` | Writes \`dist/server.js\`, which \`npm start\` runs |
| \`npx allternit package --url https://<your-host>/mcp\` | Writes the plugin zip |

Settings and secrets go in \`.env\`, which git ignores. \`vendor/\` holds the Allternit Apps SDK. Commit it: \`npm install\` reads it.
`;

function filesOf(template: TemplateName): [string, string][] {
  const { example, base }: Template = TEMPLATES[template];
  const folder = `./${template}/`;
  const own = Object.entries({ ...(example && EXAMPLES), ...FILES })
    .filter(([path]) => path.startsWith(folder))
    .map(([path, text]): [string, string] => [path.slice(folder.length), text]);
  // A view.tsx takes the place of a view.ts.
  const isReplaced = (file: string) => own.some(([name]) => name === file || name === `${file}x`);
  return [...(base ? filesOf(base).filter(([file]) => !isReplaced(file)) : []), ...own];
}

/** The files of a new app, by name, apart from package.json. */
export function templateFiles(template: TemplateName, name: string): Record<string, string> {
  return {
    ...Object.fromEntries(filesOf(template)),
    "vitest.config.ts": VITEST_CONFIG,
    "tsconfig.json": TSCONFIG,
    "README.md": readme(name),
    ".gitignore": GITIGNORE,
    ".yarnrc": YARN_1,
    ".yarnrc.yml": YARN_2_AND_LATER,
  };
}
