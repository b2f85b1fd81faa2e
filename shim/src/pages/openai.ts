import { AppsBridge } from "@allternit/apps-bridge";
import { restoreAmbient } from "../ambient/restore.js";
import { holdForOpenAi } from "./hold-for-openai.js";

const bridge = new AppsBridge();
restoreAmbient(bridge);
void holdForOpenAi(bridge);
