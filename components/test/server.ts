// The server's API as a browser test gets it: scripts/bundle-for-tests.mjs makes this one module.

export { z } from "zod";
export { appTool, defineApp, view } from "../../server/dist/index.js";
