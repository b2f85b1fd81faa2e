export type { Target } from "./client.js";
export { startDemoHost, type DemoHost, type DemoHostOptions } from "./start.js";
