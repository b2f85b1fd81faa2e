import type { StandardSchemaV1 } from "@modelcontextprotocol/server";
import { z } from "zod";
import { isRecord } from "../values.js";

export interface Issue {
  path: PropertyKey[];
  message: string;
}

export interface Validation {
  data?: unknown;
  issues: Issue[];
  /** There were too many issues to count. */
  partial?: boolean;
}

/** One bad array can hold a million issues, and the model has to read the answer. */
export const MAX_ISSUES = 50;

/** The issues in the first `limit` members of each array and object. */
async function issuesInHead(schema: z.ZodType, value: unknown, limit: number) {
  const shortened = new Set<unknown>();
  function head(node: unknown): unknown {
    if (!Array.isArray(node) && !isRecord(node)) return node;
    const members = Array.isArray(node) ? node : Object.keys(node);
    const copy = Array.isArray(node)
      ? node.slice(0, limit).map(head)
      : Object.fromEntries(
          Object.keys(node)
            .slice(0, limit)
            .map((key) => [key, head(node[key])]),
        );
    if (members.length > limit) shortened.add(copy);
    return copy;
  }
  const copy = head(value);
  // An issue with a shortened container, or with a member that was cut from it, is of our making.
  function isGenuine({ path }: Issue): boolean {
    let node = copy;
    for (const key of path) {
      const member = (node as Record<PropertyKey, unknown> | undefined)?.[key];
      if (member === undefined) return !shortened.has(node);
      node = member;
    }
    return !shortened.has(node);
  }
  const { error } = await schema.safeParseAsync(copy);
  return error?.issues.filter(isGenuine) ?? [];
}

/** Finds by bisection how much of the value has enough issues to report, and not too many. */
async function firstIssues(schema: z.ZodType, value: unknown): Promise<Issue[]> {
  let issues: Issue[] = [];
  let [limit, tooFew, tooMany] = [2 * MAX_ISSUES, 0, 2 ** 22];
  while (issues.length < MAX_ISSUES && tooMany - tooFew > 1) {
    try {
      issues = await issuesInHead(schema, value, limit);
      tooFew = limit;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      tooMany = limit;
    }
    limit = Math.min(8 * limit, Math.floor((tooFew + tooMany) / 2));
  }
  return issues;
}

/** Zod's parse, which by itself overflows the stack when it has gathered about 120,000 issues. */
async function validateZod(schema: z.ZodType, value: unknown): Promise<Validation> {
  try {
    const { data, error } = await schema.safeParseAsync(value);
    return { data, issues: error?.issues ?? [] };
  } catch (error) {
    const overflowed = error instanceof RangeError && /call stack/.test(error.message);
    const issues = overflowed ? await firstIssues(schema, value) : [];
    if (issues.length === 0) throw error;
    return { issues, partial: true };
  }
}

/** Parses a value. The tools of `extend` may have a schema of any library. */
export async function validate(schema: StandardSchemaV1, value: unknown): Promise<Validation> {
  if (schema instanceof z.ZodType) return validateZod(schema, value);
  const parsed = await schema["~standard"].validate(value);
  if (!parsed.issues) return { data: parsed.value, issues: [] };
  const issues = parsed.issues.map(({ path = [], message }) => ({
    path: path.map((step) => (typeof step === "object" ? step.key : step)),
    message,
  }));
  return { issues };
}

/** A line for each of the first issues, where `whole` names the value itself. */
export function issueLines({ issues, partial }: Validation, whole: string): string[] {
  const lines = issues
    .slice(0, MAX_ISSUES)
    .map(({ path, message }) => `- ${z.core.toDotPath(path) || whole}: ${message}`);
  const more = partial ? "many" : Math.max(0, issues.length - MAX_ISSUES);
  return more ? [...lines, `and ${more} more`] : lines;
}
