import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import type { App } from "@allternit/apps-server";
import type { HostEvent } from "./api.js";
import { checkTarget, type Target } from "./client.js";
import { send, serveLoopback } from "./loopback.js";
import { sendHostPage, sendPageScript, sendProxyPage } from "./pages.js";
import { relay } from "./relay.js";
import { Upstream } from "./upstream.js";

export interface DemoHostOptions extends Target {
  /** The page's port. By default, a free one. */
  port?: number;
}

export interface DemoHost {
  url: string;
  close: () => Promise<void>;
  /** Serves another version of the app, and repaints the Views in every open page. */
  replace: (app: App) => void;
  /** Shows why the app failed to load, until the next `replace`. */
  reportError: (text: string) => void;
}

/** Starts the host's page and its sandbox proxy, each on a loopback port of its own. */
export async function startDemoHost({ port = 0, ...target }: DemoHostOptions): Promise<DemoHost> {
  checkTarget(target);
  let upstream = new Upstream(target);
  let latest: HostEvent = { revision: randomUUID(), loadError: undefined };
  let proxyUrl = "";
  const pages = new Set<ServerResponse>();
  const tell = (page: ServerResponse): void =>
    void page.write(`data: ${JSON.stringify(latest)}\n\n`);

  const host = await serveLoopback(port, async ({ pathname }, request, response) => {
    switch (`${request.method} ${pathname}`) {
      case "GET /":
        return sendHostPage(response, proxyUrl);
      case "GET /page.js":
        return sendPageScript(response);
      case "POST /relay":
        return relay(upstream, proxyUrl, request, response);
      case "GET /events":
        response
          .writeHead(200, { "Content-Type": "text/event-stream" })
          .on("close", () => pages.delete(response));
        pages.add(response);
        return tell(response);
      default:
        return send(response, 404, "text/plain", "Not found.");
    }
  });
  const proxy = await serveLoopback(0, ({ searchParams }, _request, response) =>
    sendProxyPage(response, searchParams, host.origins),
  );
  proxyUrl = proxy.origins[0];

  const announce = (event: HostEvent): void => {
    latest = event;
    pages.forEach(tell);
  };
  return {
    url: `${host.origins[0]}/`,
    async close() {
      await Promise.all([host.close(), proxy.close(), upstream.close()]);
    },
    replace(app) {
      // The old client is in process and holds nothing open, so its running calls may finish.
      upstream = new Upstream({ app, identity: target.identity });
      announce({ revision: randomUUID(), loadError: undefined });
    },
    reportError: (loadError) => announce({ ...latest, loadError }),
  };
}
