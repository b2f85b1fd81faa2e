import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { KitAppTool } from "./kit/kit-app.js";
import type { ObjectSchema } from "./tool-schema.js";
import type { Tool, ToolAnnotations } from "./tool.js";
import { asRecord } from "./values.js";
import type { View } from "./view.js";

/** What `registerTool` returns, in v1 and v2 of the official SDK. */
export interface RegisteredTool {
  title?: string;
  description?: string;
  inputSchema?: unknown;
  outputSchema?: unknown;
  annotations?: { title?: string; readOnlyHint?: boolean; destructiveHint?: boolean };
  _meta?: Record<string, unknown>;
  update(updates: { _meta?: Record<string, unknown> }): void;
}

export type ToolFacts = KitAppTool & Pick<Tool, "description" | "public">;

/** Gives a schema as JSON Schema, or nothing if it is of a kind that this does not know. */
export type Convert = (schema: unknown, io: "input" | "output") => unknown;

/** The schemas that v2 takes: any Standard Schema that can tell its own, and Zod 4. */
export const fromStandardSchema: Convert = (schema, io) =>
  (schema as Partial<StandardSchemaWithJSON>)["~standard"]?.jsonSchema?.[io]({
    target: "draft-2020-12",
  }) ?? (schema instanceof z.core.$ZodType ? z.toJSONSchema(schema, { io }) : undefined);

/**
 * Reads a tool of the official SDK as one of ours. A stateless server registers its tools for
 * each request, so a schema is converted only if it is asked for.
 */
export function factsOf(
  name: string,
  tool: Omit<RegisteredTool, "update">,
  convert: Convert,
  view?: View,
): ToolFacts {
  function jsonSchemaOf(schema: unknown, io: "input" | "output"): ObjectSchema {
    const { $schema: _, ...json } = asRecord(convert(schema, io));
    return { ...json, type: "object" };
  }
  // MCP's defaults: a tool that says nothing may write and destroy.
  const { title, readOnlyHint = false, destructiveHint = true } = tool.annotations ?? {};
  let input: ObjectSchema | undefined;
  let output: ObjectSchema | undefined;
  return {
    name,
    title: tool.title ?? title ?? name,
    description: tool.description ?? "",
    annotations: {
      ...tool.annotations,
      readOnlyHint,
      destructiveHint: destructiveHint && !readOnlyHint,
    } as ToolAnnotations,
    visibility: asRecord(tool._meta?.ui).visibility as Tool["visibility"],
    view,
    get inputSchema() {
      return (input ??= jsonSchemaOf(tool.inputSchema ?? z.object({}), "input"));
    },
    get outputSchema() {
      return tool.outputSchema ? (output ??= jsonSchemaOf(tool.outputSchema, "output")) : undefined;
    },
  };
}

/** The tools of an official server, by name. The SDK has no public way to ask. */
export const registeredTools = (server: object): Record<string, RegisteredTool> =>
  asRecord(asRecord(server)._registeredTools) as Record<string, RegisteredTool>;
