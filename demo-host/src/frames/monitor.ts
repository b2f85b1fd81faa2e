// Runs first in every View. It tells the host page what only the View's own window can see.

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
