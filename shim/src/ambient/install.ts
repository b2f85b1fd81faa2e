import type { AppsBridge } from "@allternit/apps-bridge";
import { claim } from "../once.js";
import { submitForms } from "./forms.js";
import { keepHistory } from "./history.js";
import { routeLinks } from "./links.js";
import { provideStorage } from "./storage.js";

/** Restores what a View took for granted in its first host, and a stricter sandbox takes away. */
export function installAmbient(bridge: AppsBridge): void {
  if (parent === window || !claim("ambient")) return;
  provideStorage();
  keepHistory();
  submitForms();
  routeLinks(bridge);
}
