import type { AppsBridge } from "@allternit/apps-bridge";
import { warn } from "../host.js";
import { onDefaultAction } from "./default-action.js";

const EXTERNAL = /^\s*(https?:|mailto:|tel:|\/\/)/i;

/** Sends links to the host. In a sandbox they would open nothing, or replace the View. */
export function routeLinks(bridge: AppsBridge): void {
  const openInHost = (href: string): void =>
    void bridge.openLink(new URL(href, document.baseURI).href).catch(warn);

  onDefaultAction("click", (event, path) => {
    const link = path.find((target): target is Element =>
      (target as Element).matches?.(":any-link"),
    );
    const href = link?.getAttribute("href");
    if (href == null || /^\s*(javascript|blob|data):/i.test(href)) return;
    // In `srcdoc`, a relative link and even `#top` resolve to the host's page.
    event.preventDefault();
    if (href.startsWith("#")) location.hash = href;
    else if (EXTERNAL.test(href) || document.querySelector("base[href]")) openInHost(href);
  });

  const openWindow = open;
  window.open = (url = "", ...rest) => {
    if (!EXTERNAL.test(String(url))) return openWindow(url, ...rest);
    openInHost(String(url));
    return null;
  };
}
