import withAllternit from "./bridge.script.js?script";
import withoutAllternit from "./global.js?script";

/** The classic script, for servers that inline it. */
export const bridgeScript: string = withAllternit;

/** The same, but it leaves `window.allternit` undefined. */
export const bridgeScriptWithoutAllternit: string = withoutAllternit;
