export { kitIssues } from "./blocks/check-kit.js";
export { rootOf } from "./blocks/kit.js";
export { KitCompiler } from "./compile/compiler.js";
export { elementsScript } from "./compile/scripts.js";

export type { Block, Kit, KitAction } from "./blocks/kit.js";
export type { KitTool, KitView } from "./compile/app.js";
export type { KitBundle } from "./compile/compiler.js";
