import { installMcpUiCompat } from "../mcp-ui.js";
import { pageBridge } from "./bridge.js";
import { holdForOpenAi } from "./hold-for-openai.js";

const bridge = pageBridge();
installMcpUiCompat(bridge, holdForOpenAi(bridge));
