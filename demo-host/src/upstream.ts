import type { JsonObject, Progress } from "@allternit/apps-bridge";
import { LIMITS, testIdentity } from "@allternit/apps-server";
import {
  ProtocolError,
  type CallToolRequestParams,
  type Client,
} from "@modelcontextprotocol/client";
import type { Catalog, PreparedView } from "./api.js";
import { connect, listResources, listTools, readView, type Target } from "./client.js";
import { hostedTool } from "./hosted-tool.js";
import { prepareView } from "./prepare-view.js";

export interface ForwardOptions {
  signal: AbortSignal;
  onprogress: (progress: Progress) => void;
}

/** The page keeps the deadlines that Views meet. This one only bounds a forgotten call. */
const LONGEST_CALL_MS = 600_000;

/** The one MCP server that this demo host was started for. */
export class Upstream {
  readonly #target: Target;
  #client: Promise<Client> | undefined;

  constructor(target: Target) {
    this.#target = target;
  }

  catalog(proxyUrl: string): Promise<Catalog> {
    const { app, identity } = this.#target;
    return this.#use(async (client) => {
      const server = client.getServerVersion();
      return {
        name: app?.name ?? server?.title ?? server?.name ?? "MCP server",
        version: server?.version ?? "",
        tools: (await listTools(client)).map(hostedTool),
        lookPack: app?.lookPack,
        user: app?.auth && (identity ?? testIdentity(app)).subject,
        proxyUrl,
        resultBytes: LIMITS.resultBytes,
      };
    });
  }

  view(uri: string): Promise<PreparedView> {
    return this.#use(async (client) => {
      const resource = await readView(client, uri);
      // The listing's metadata counts only where the content has none.
      resource.meta ??= (await listResources(client).catch(() => [])).find(
        (each) => each.uri === uri,
      )?._meta;
      return prepareView(resource);
    });
  }

  forward(
    method: string,
    params: JsonObject,
    { signal, onprogress }: ForwardOptions,
  ): Promise<object> {
    const options = { signal, timeout: LONGEST_CALL_MS, cacheMode: "refresh" as const };
    return this.#use<object>((client) => {
      switch (method) {
        case "tools/call":
          return client.callTool(params as CallToolRequestParams, { ...options, onprogress });
        case "resources/read":
          return client.readResource(params as { uri: string }, options);
        case "resources/list":
          return client.listResources(params, options);
        case "resources/templates/list":
          return client.listResourceTemplates(params, options);
        default:
          throw new ProtocolError(-32601, `${method} is not forwarded.`);
      }
    }, signal);
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await client?.then(
      (each) => each.close(),
      () => {},
    );
  }

  async #use<Result>(
    job: (client: Client) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    const client = (this.#client ??= connect(this.#target));
    try {
      return await job(await client);
    } catch (error) {
      // The server may have restarted and lost its session. The next request connects anew; this
      // one is not repeated, since it may have been a write.
      const answered = error instanceof ProtocolError || signal?.aborted;
      if (this.#target.url && !answered && this.#client === client) this.#client = undefined;
      throw this.#withoutSecrets(error);
    }
  }

  /** A server's error page may echo the request's headers. */
  #withoutSecrets(error: unknown): Error & { code: number } {
    const { message, code, cause } = error as Error & { code?: unknown };
    const secrets = Object.values(this.#target.headers ?? {}).flatMap((value) => [
      value,
      value.split(" ").at(-1)!,
    ]);
    const text = cause instanceof Error ? `${message}: ${cause.message}` : message;
    const masked = secrets
      .filter(Boolean)
      .reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
    return Object.assign(new Error(masked), {
      code: typeof code === "number" && code < 0 ? code : -32603,
    });
  }
}
