import { AppsBridge } from "@allternit/apps-bridge";
import { draw, offerCall } from "./draw.js";

const bridge = new AppsBridge();
bridge.onToolResult(({ structuredContent }) => draw(structuredContent));
void bridge.connect();
offerCall(() => bridge.callTool("echo", { n: 1 }));
