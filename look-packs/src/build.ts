export { styleDictionaryHooks } from "./build/hooks.js";
export { inspectLookPack, loadLookPack, type Inspection, type LoadOptions } from "./build/load.js";
export { buildLookPack, type BuildOptions } from "./build/write.js";
