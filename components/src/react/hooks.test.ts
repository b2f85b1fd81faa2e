import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, test } from "vitest";

test("importing the hooks brings no Lit, and no package but React and the bridge", async () => {
  const packages = new Set();
  await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      rolldownOptions: {
        input: fileURLToPath(new URL("../react.ts", import.meta.url)),
        external: (id) => !/^[./\0]/.test(id) && Boolean(packages.add(id)),
      },
    },
  });
  expect(packages).toEqual(
    new Set(["react", "@allternit/apps-bridge", "@allternit/apps-bridge/json"]),
  );
});
