import type { Finding } from "@allternit/look-packs";
import { linkedUri } from "../mcp/view-link.js";
import { asRecord, asText, isRecord } from "../values.js";
import { error, info, warning } from "./finding.js";
import { isReadLike, isWriteLike, opensForm, steering } from "./wording.js";

const HINTS = ["readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"];
const DESCRIPTION = { min: 15, max: 1000 };

export const namelessTool = (): Finding => error("tool.name-missing", "A tool has no name.");

export const missingView = (uri: string): Finding =>
  error("resource.tool-target-missing", `Its View ${uri} is not listed. Add it, or fix the URI.`);

function* descriptionRules(description: string): Iterable<Finding> {
  const { length } = description;
  if (length === 0) {
    yield error("tool.description-missing", "Add a description: the model chooses tools by it.");
  } else if (length < DESCRIPTION.min) {
    yield warning(
      "tool.description-short",
      `The description is under ${DESCRIPTION.min} characters. Say what the tool does and returns.`,
    );
  } else if (length > DESCRIPTION.max) {
    yield warning(
      "tool.description-long",
      `The description has ${length} characters. Cut it to ${DESCRIPTION.max}.`,
    );
  }
  for (const message of steering(description)) yield warning("tool.description-steering", message);
}

function* annotationRules(name: string, annotations: unknown, hasView: boolean): Iterable<Finding> {
  const hints = asRecord(annotations);
  const { readOnlyHint, destructiveHint } = hints;
  if (!isRecord(annotations)) {
    yield warning(
      "tool.annotations-missing",
      "Add annotations with readOnlyHint and destructiveHint.",
    );
  } else if (readOnlyHint === undefined) {
    yield warning("tool.readonly-missing", "Add readOnlyHint: hosts assume that the tool writes.");
  }
  if (isRecord(annotations) && hints.openWorldHint === undefined) {
    yield info(
      "sdk.open-world-missing",
      "ChatGPT's submission needs openWorldHint: true if the tool reaches other people or the " +
        "public internet, and false if it keeps to the user's own data.",
    );
  }
  for (const hint of HINTS) {
    if (hints[hint] !== undefined && typeof hints[hint] !== "boolean") {
      yield error("tool.annotation-type", `${hint} must be true or false.`);
    }
  }
  if (readOnlyHint === true && destructiveHint === true) {
    yield error("tool.annotations-contradict", "A tool cannot be both read-only and destructive.");
  }

  if (isWriteLike(name)) {
    if (readOnlyHint === true && !(hasView && opensForm(name))) {
      yield warning(
        "tool.readonly-implausible",
        "The name suggests a write, but readOnlyHint is true. Correct the hint or rename the tool.",
      );
    } else if (readOnlyHint === undefined) {
      yield warning(
        "tool.write-without-hint",
        "The name suggests a write. Set readOnlyHint: false.",
      );
    }
  } else if (isReadLike(name) && readOnlyHint === false && destructiveHint !== true) {
    yield info(
      "tool.readonly-implausible-inverse",
      "The name suggests a read, but readOnlyHint is false, so hosts will ask before each call.",
    );
  }
}

/** The rules for one entry of `tools/list`. `uris` are the server's resources. */
export function* toolRules(
  tool: Record<string, unknown>,
  uris: ReadonlySet<string>,
): Iterable<Finding> {
  const { name, title, description, inputSchema, annotations } = tool;
  if (!/^[\w.-]{1,64}$/.test(String(name))) {
    yield warning("tool.name-format", 'Use 1 to 64 letters, digits, "_", "." or "-" in the name.');
  }
  if (!asText(title) && !asText(asRecord(annotations).title)) {
    yield warning("tool.title-missing", "Add a title: users see it in permission prompts.");
  }
  yield* descriptionRules(asText(description));
  if (!isRecord(inputSchema)) {
    yield error("tool.input-schema-missing", 'Add an inputSchema, at least { "type": "object" }.');
  } else if (inputSchema.type !== "object") {
    yield error("tool.input-schema-type", 'The type of inputSchema must be "object".');
  } else if (inputSchema.anyOf ?? inputSchema.oneOf ?? inputSchema.allOf) {
    yield warning(
      "sdk.input-schema-union",
      "The APIs of OpenAI and Anthropic refuse anyOf, oneOf or allOf at the top of inputSchema. " +
        "Make it one object.",
    );
  }

  const uri = asText(linkedUri(asRecord(tool._meta)));
  yield* annotationRules(String(name), annotations, uri !== "");
  if (uri && !uris.has(uri)) yield missingView(uri);
}
