const SERVER_ERROR = -32000;

/** A refusal at the HTTP level, in the form that MCP clients know how to report. */
export function rpcError(status: number, message: string, code = SERVER_ERROR): Response {
  return Response.json({ jsonrpc: "2.0", id: null, error: { code, message } }, { status });
}
