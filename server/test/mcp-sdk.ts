// For benchmarks. Imported from here, the MCP SDK is the same version that this package uses.
export { createMcpHandler, McpServer, Server } from "@modelcontextprotocol/server";
