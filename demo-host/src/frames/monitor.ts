// Runs first in every View. It tells the host page what only the View's own window can see.

import type { JsonRpcMessage } from "@allternit/apps-bridge";
import type { MonitorReport } from "../api.js";

// Saved now: the shim replaces `window.parent`.
const proxy = parent;
const report = (demoHost: MonitorReport): void => proxy.postMessage({ demoHost }, "*");

addEventListener("load", () => report({ kind: "loaded" }));
addEventListener("error", ({ message }) => {
  // A notice that browsers raise as an error, though nothing has failed.
  if (!message.includes("ResizeObserver loop")) report({ kind: "error", message });
});
addEventListener("unhandledrejection", ({ reason }) =>
  report({ kind: "error", message: `Uncaught (in promise) ${String(reason)}` }),
);
addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
  report({ kind: "violation", directive: effectiveDirective, blocked: blockedURI }),
);

// An element that shows an error after a good result has been set up wrongly.
const RENDERED_MS = 200;
let succeeded = false;
function reportElementErrors(): void {
  const isKit = document.getElementById("allternit-kit");
  for (const element of document.querySelectorAll(isKit ? "body > *" : "[from=result]")) {
    const message = element.shadowRoot?.querySelector("[role=alert] [part=state] bdi")?.textContent;
    if (succeeded && message) report({ kind: "element", tag: element.localName, message });
  }
}
addEventListener("message", ({ source, data }: MessageEvent<JsonRpcMessage | null>) => {
  if (source !== proxy) return;
  const { isError } = (data?.params ?? {}) as { isError?: boolean };
  if (data?.method === "ui/notifications/tool-result") succeeded = !isError;
  if (data?.method === "ui/notifications/tool-cancelled") succeeded = false;
  setTimeout(reportElementErrors, RENDERED_MS);
});

// The look pack that the controls ask for. The View's own listeners never see the message.
const lookPack = document.createElement("style");
addEventListener("message", (event: MessageEvent<{ demoHostCss?: unknown } | null>) => {
  const css = event.data?.demoHostCss;
  if (event.source !== proxy || typeof css !== "string") return;
  event.stopImmediatePropagation();
  lookPack.textContent = css;
  document.head.append(lookPack);
});

document.currentScript?.remove();
