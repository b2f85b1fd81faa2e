// Classic scripts that follow the bridge's own in a page's head. `shimView` puts them together.
// The first three read their `BridgeOptions`, as JSON, from the attribute `data-options`.

import both from "./pages/both.js?script=lean";
import mcpUi from "./pages/mcp-ui.js?script=lean";
import openai from "./pages/openai.js?script=lean";
import ownClient from "./pages/own-client.js?script=lean";

/** `window.openai`, and the runner of held scripts. */
export const openAiScript: string = openai;
/** Legacy MCP-UI. */
export const mcpUiScript: string = mcpUi;
/** Both dialects. */
export const shimScript: string = both;
/** Follows one of the above in a View that also has an MCP Apps client. */
export const ownClientScript: string = ownClient;
