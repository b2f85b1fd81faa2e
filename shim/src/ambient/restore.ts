import type { AppsBridge } from "@allternit/apps-bridge";
import { submitForms } from "./forms.js";
import { routeLinks } from "./links.js";
import { provideStorage } from "./storage.js";

/** Restores what a View took for granted in its first host, and a stricter sandbox takes away. */
export function restoreAmbient(bridge: AppsBridge): void {
  provideStorage();
  submitForms();
  routeLinks(bridge);
}
