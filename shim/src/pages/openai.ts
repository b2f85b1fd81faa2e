import { pageBridge } from "./bridge.js";
import { holdForOpenAi } from "./hold-for-openai.js";

void holdForOpenAi(pageBridge());
