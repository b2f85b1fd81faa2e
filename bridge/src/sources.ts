import source from "./bridge.script.js?script";

/** The classic script, for servers that inline it. */
export const bridgeScript: string = source;
