/** Starts the `type` of a held script, which no browser runs. The real type follows it. */
export const HELD = "held/";
