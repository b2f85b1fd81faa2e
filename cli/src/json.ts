export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const lineAt = (position: string): number => text.slice(0, Number(position)).split("\n").length;
    const reason = (cause as SyntaxError).message
      // V8 quotes the text around the fault, which may be a credential.
      .replace(/, (\.\.\.)?".*$/s, "")
      .replace(
        /(?:in JSON )?at position (\d+).*/,
        (_, position: string) => `on line ${lineAt(position)}`,
      );
    throw new Error(`${name} is not valid JSON: ${reason}.`, { cause });
  }
}

export function parseJsonObject(text: string, name: string): Record<string, unknown> {
  const value = parseJson(text, name);
  if (!isObject(value)) throw new Error(`${name} must hold a JSON object.`);
  return value;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** True of a string that is not blank. */
export function isText(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}
