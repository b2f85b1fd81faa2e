// The server bundles the kit's built scripts, so that installing it does not install Lit. This
// gives it the declarations to match: it copies those that it reaches, and points its own at them.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./workspaces.js";

const from = join(root, "components/dist");
const to = join(root, "server/dist");
const FOLDER = "components/dist";

const reached = new Set(["sources.d.ts"]);
for (const file of reached) {
  for (const [, path] of readFileSync(join(from, file), "utf8").matchAll(/from "(\..*)\.js"/g)) {
    reached.add(join(dirname(file), `${path}.d.ts`));
  }
  cpSync(join(from, file), join(to, FOLDER, file));
}

for (const file of readdirSync(to).filter((name) => name.endsWith(".d.ts"))) {
  const text = readFileSync(join(to, file), "utf8");
  writeFileSync(
    join(to, file),
    text.replaceAll("@allternit/apps-ui/sources", `./${FOLDER}/sources.js`),
  );
}
