import { installMcpUiCompat } from "../mcp-ui.js";
import { pageBridge } from "./bridge.js";

installMcpUiCompat(pageBridge());
