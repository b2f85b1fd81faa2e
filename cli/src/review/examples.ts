import { hostedTool } from "@allternit/apps-demo-host/client";
import { scanResult, type Finding } from "@allternit/apps-server";
import type { Client, Tool } from "@modelcontextprotocol/client";
import { messageOf } from "../report.js";

/**
 * Calls each read-only tool with its examples; a tool that may write is never called. `severity`
 * is that of an example which fails.
 */
export async function runExamples(
  client: Client,
  tools: Tool[],
  severity: Finding["severity"],
): Promise<{ called: number; findings: Finding[] }> {
  const findings: Finding[] = [];
  let called = 0;
  for (const { definition, readOnly, examples } of tools.map(hostedTool)) {
    const { name } = definition;
    for (const args of readOnly ? examples : []) {
      called += 1;
      try {
        const result = await client.callTool({ name, arguments: args });
        if (result.isError) {
          throw new Error(
            result.content.map((block) => ("text" in block ? block.text : "")).join(" "),
          );
        }
        findings.push(...scanResult(name, result));
      } catch (error) {
        const message = `The example ${JSON.stringify(args)} failed: ${messageOf(error)}`;
        findings.push({ severity, code: "sdk.example-failed", message, subject: `tool:${name}` });
      }
    }
  }
  return { called, findings };
}
