import type { MonitorReport, PreparedView } from "../api.js";
import { PROFILES } from "../profiles.js";
import type { Settings } from "./settings.js";

export interface FrameListener {
  message: (data: unknown) => void;
  monitor: (report: MonitorReport) => void;
}

/** A View behind the sandbox proxy. It listens before the View's content is set. */
export class ViewFrame {
  readonly element = document.createElement("iframe");
  readonly #origin: string;
  readonly #removed = new AbortController();

  constructor(
    proxyUrl: string,
    view: PreparedView,
    { profile, theme }: Settings,
    listener: FrameListener,
  ) {
    const { html, csp, allow } = view;
    const { sandbox } = PROFILES[profile];
    this.#origin = proxyUrl;
    this.element.title = "App View";
    this.element.className = "current waiting";
    // The proxy keeps its own origin, which is not the host's. The View inside it gets none.
    this.element.setAttribute("sandbox", `${sandbox} allow-same-origin`);
    this.element.allow = allow;
    this.element.src = `${proxyUrl}/?${new URLSearchParams({ profile, theme, allow, csp: JSON.stringify(csp) }).toString()}`;

    const hear = ({
      source,
      origin,
      data,
    }: MessageEvent<{ method?: unknown; demoHost?: MonitorReport } | null>): void => {
      if (source !== this.element.contentWindow || origin !== proxyUrl) return;
      if (data?.method === "ui/notifications/sandbox-proxy-ready") {
        this.post({
          jsonrpc: "2.0",
          method: "ui/notifications/sandbox-resource-ready",
          params: { html, sandbox, csp },
        });
      } else if (data?.demoHost) listener.monitor(data.demoHost);
      else listener.message(data);
    };
    addEventListener("message", hear, { signal: this.#removed.signal });
  }

  post(message: object): void {
    this.element.contentWindow?.postMessage(message, this.#origin);
  }

  remove(): void {
    this.#removed.abort();
    this.element.remove();
  }
}
