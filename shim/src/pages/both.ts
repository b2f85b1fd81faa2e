import { AppsBridge } from "@allternit/apps-bridge";
import { restoreAmbient } from "../ambient/restore.js";
import { answerMcpUi } from "../mcp-ui.js";
import { holdForOpenAi } from "./hold-for-openai.js";

const bridge = new AppsBridge();
restoreAmbient(bridge);
answerMcpUi(bridge, holdForOpenAi(bridge));
