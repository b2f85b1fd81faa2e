export { installMcpUiCompat, installOpenAiCompat } from "./install.js";
export type { OpenAi, OpenAiGlobals, OpenAiToolResult } from "./openai-types.js";
