export { elementsScript, kitBundle } from "./kit/bundle.js";
export { kitTools } from "./kit/reach.js";
export { KIT_VARIABLES } from "./kit/variables.js";

export type { KitBundle } from "./kit/bundle.js";
export type { Kit, KitAction, KitTag, KitTool, KitView } from "./kit/kit.js";
