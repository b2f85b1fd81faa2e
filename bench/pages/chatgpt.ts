import { draw } from "./draw.js";

draw((window as unknown as { openai: { toolOutput: unknown } }).openai.toolOutput);
