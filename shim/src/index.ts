export { installMcpUiCompat } from "./mcp-ui.js";
export { installOpenAiCompat } from "./openai.js";
export type { OpenAi, OpenAiGlobals, OpenAiToolResult } from "./openai-types.js";
