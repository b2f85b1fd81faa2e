import { testIdentity, type App, type Auth } from "@allternit/apps-server";
import { isJSONRPCRequest, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { shownUrl } from "./secrets.js";

/** An app, called in process, or the URL of any streamable-HTTP MCP server. */
export interface Target {
  app?: App;
  url?: string;
  /** Sent with each request to `url`. */
  headers?: Record<string, string>;
  /** Whom an app with `auth` is called as. By default, a test user with all of its scopes. */
  identity?: Auth;
}

export function checkTarget({ app, url }: Target): void {
  if (!app === !url) throw new Error("Pass either app or url.");
  if (url && !(/^https?:/i.test(url) && URL.canParse(url))) {
    throw new Error("url must be an http or https URL, as in http://127.0.0.1:3000/mcp.");
  }
}

/** Any part of a hosted server's URL may be a key, even its name. */
function mayHoldKey(url: string): boolean {
  const { hostname, href } = new URL(url);
  return shownUrl(url) !== href || !["localhost", "127.0.0.1", "[::1]"].includes(hostname);
}

/** Whether calls are made with something that a stranger would not have. */
export const hasCredentials = ({ app, url, headers = {}, identity }: Target): boolean =>
  Boolean(app?.auth ?? identity) || Object.keys(headers).length > 0 || (!!url && mayHoldKey(url));

/** Fails a request whose stream ends with no answer. The client would wait out its timeout. */
class WatchfulTransport extends StreamableHTTPClientTransport {
  override send(
    ...[message, options]: Parameters<StreamableHTTPClientTransport["send"]>
  ): Promise<void> {
    if (!isJSONRPCRequest(message) || options?.onRequestStreamEnd)
      return super.send(message, options);
    const error = { code: -32603, message: "The server closed the connection before it answered." };
    // The client ignores a second answer to a request.
    const onRequestStreamEnd = (): void =>
      this.onmessage?.({ jsonrpc: "2.0", id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd });
  }
}

export function transportFor({
  app,
  url,
  headers,
  identity,
}: Target): StreamableHTTPClientTransport {
  if (app) {
    const handler = app.createHandler({ identity: identity ?? (app.auth && testIdentity(app)) });
    return new StreamableHTTPClientTransport(new URL(app.path, "http://localhost"), {
      fetch: (input, init) => handler.fetch(new Request(input, init)),
    });
  }
  // No redirects, as in Allternit. That also keeps the headers from reaching another server.
  return new WatchfulTransport(new URL(url!), { requestInit: { headers, redirect: "manual" } });
}
