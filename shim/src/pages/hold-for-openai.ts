import type { AppsBridge } from "@allternit/apps-bridge";
import { runHeldScripts } from "../hold.js";
import { settled } from "../host.js";
import { hasOpenAi, installOpenAiCompat } from "../openai.js";

/** Resolves once the View's scripts have run. A native `window.openai` has its data already. */
export function holdForOpenAi(bridge: AppsBridge): Promise<void> {
  const started = runHeldScripts(hasOpenAi() ? undefined : settled(bridge));
  installOpenAiCompat(bridge, started);
  return started;
}
