import { MIME_TYPE } from "@allternit/apps-bridge/constants";
import { LIMITS, type Finding } from "@allternit/apps-server";
import { isShimmed, prependToHead, scriptTag, shimView } from "@allternit/apps-shim/html";
import type { PreparedView } from "./api.js";
import type { ViewResource } from "./client.js";
import monitorScript from "./frames/monitor.js?script";
import { checkCsp } from "./policy.js";

const SKYBRIDGE = "text/html+skybridge";
const FEATURES = {
  camera: "camera",
  microphone: "microphone",
  geolocation: "geolocation",
  clipboardWrite: "clipboard-write",
};

interface ViewMeta {
  ui?: { csp?: unknown; permissions?: Record<string, unknown>; prefersBorder?: unknown };
  "openai/widgetCSP"?: Record<string, unknown>;
  "openai/widgetPrefersBorder"?: unknown;
}

function refusal(html: string, mimeType: string | undefined): Finding | undefined {
  const error = (code: string, message: string): Finding => ({ severity: "error", code, message });
  if (mimeType !== MIME_TYPE && mimeType !== SKYBRIDGE) {
    return error(
      "resource.mime",
      `The View's MIME type is ${mimeType ?? "missing"}. Serve it as ${MIME_TYPE}.`,
    );
  }
  if (!html.trim()) return error("resource.empty", "The View's resource has no HTML.");
  const bytes = Buffer.byteLength(html);
  if (bytes <= LIMITS.viewBytes) return undefined;
  return error(
    "limit.view-size",
    `The View is ${bytes} bytes, over the limit of ${LIMITS.viewBytes}. Load large assets from resourceDomains.`,
  );
}

/** Turns a resource into the page and the sandbox settings that the proxy gets. */
export function prepareView({ html, mimeType: stated, meta = {} }: ViewResource): PreparedView {
  const {
    ui,
    "openai/widgetCSP": legacy,
    "openai/widgetPrefersBorder": legacyBorder,
  } = meta as ViewMeta;
  const mimeType = stated?.replace(/[\s"]/g, "").toLowerCase();
  const { csp, problems } = checkCsp(
    ui?.csp ?? {
      connectDomains: legacy?.connect_domains,
      resourceDomains: legacy?.resource_domains,
      frameDomains: legacy?.frame_domains,
    },
  );
  const allow = Object.entries(FEATURES).flatMap(([key, feature]) =>
    ui?.permissions?.[key] ? `${feature} *` : [],
  );
  const view = {
    csp,
    allow: allow.join("; "),
    prefersBorder: (ui?.prefersBorder ?? legacyBorder) === true,
  };

  const refused = refusal(html, mimeType);
  if (refused) return { ...view, html: undefined, problems: [...problems, refused] };
  const page = mimeType === SKYBRIDGE && !isShimmed(html) ? shimView(html, { openai: true }) : html;
  return { ...view, html: prependToHead(page, scriptTag(monitorScript)), problems };
}
