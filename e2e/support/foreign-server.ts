import { NodeStreamableHTTPServerTransport } from "@modelcontextprotocol/node";
import { McpServer } from "@modelcontextprotocol/server";
import { once } from "node:events";
import { createServer } from "node:http";

export async function serveOnLoopback(listener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, url: `${origin}/mcp`, close: () => server.close().closeAllConnections() };
}

/** Serves an MCP server that was made without this SDK. */
export const serveMcp = (create) =>
  serveOnLoopback(async (request, response) => {
    const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    response.on("close", () => void transport.close());
    await create().connect(transport);
    await transport.handleRequest(request, response);
  });

/** A server whose tool `show` has a resource with exactly this content. */
export const serveResource = (content, toolMeta = { ui: { resourceUri: "ui://raw/view.html" } }) =>
  serveMcp(() => {
    const uri = "ui://raw/view.html";
    const server = new McpServer({ name: "raw", version: "1" });
    server.registerTool("show", { annotations: { readOnlyHint: true }, _meta: toolMeta }, () => ({
      content: [],
      structuredContent: { word: "Hello" },
    }));
    server.registerResource("view", uri, {}, () => ({
      contents: [{ uri, mimeType: "text/html;profile=mcp-app", ...content }],
    }));
    return server;
  });
