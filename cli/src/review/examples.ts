import { scanResult, type Finding } from "@allternit/apps-server";
import type { Client, Tool } from "@modelcontextprotocol/client";
import { isObject } from "../read-text.js";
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
  for (const { name, annotations, inputSchema } of tools) {
    const examples: unknown = inputSchema?.examples;
    if (annotations?.readOnlyHint !== true || annotations.destructiveHint) continue;
    for (const args of Array.isArray(examples) ? examples.filter(isObject) : []) {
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
