import { z } from "zod";

export const nonBlank = z.string().regex(/\S/, "must not be blank");

export const callback = z.custom((value) => typeof value === "function", "must be a function");

/**
 * Checks the options of a definition. `allternit dev` strips types without checking them, and a
 * misspelt `scopes` or `auth` would otherwise leave a tool open.
 */
export function checkOptions(label: string, schema: z.ZodType, options: unknown): void {
  const { error } = schema.safeParse(options, {
    error: ({ code, input, inst }) => {
      if (input === undefined) return "is required";
      if (code !== "unrecognized_keys" || !(inst instanceof z.ZodObject)) return undefined;
      const known = Object.keys(inst.shape);
      const unknown = Object.keys(input as object).filter((key) => !known.includes(key));
      return `unknown option "${unknown.join('", "')}"; the options are ${known.join(", ")}`;
    },
  });
  if (error) throw new Error(`${label}: ${describeIssues(error)}.`);
}

export function describeIssues({ issues }: z.ZodError): string {
  return issues
    .map(({ path, message }) => (path.length ? `${z.core.toDotPath(path)}: ${message}` : message))
    .join("; ");
}
