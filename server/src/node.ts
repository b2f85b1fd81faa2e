// Node gets the portable entry point and the one function that needs Node.
export * from "./index.js";
export { listen, type Listener, type ListenOptions } from "./listen.js";
