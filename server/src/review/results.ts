import type { Finding } from "@allternit/look-packs";
import { byteLength, LIMITS } from "../limits.js";
import { asArray, asRecord, asText } from "../values.js";
import { about, warning } from "./finding.js";

function* resultRules(result: object): Iterable<Finding> {
  const bytes = byteLength(JSON.stringify(result));
  if (bytes > LIMITS.resultBytes) {
    yield warning(
      "sdk.result-too-large",
      `The result is ${bytes} bytes. Past ${LIMITS.resultBytes}, Allternit gives the View only ` +
        `its text. Return the data in pages.`,
    );
  }
  const blocks = asArray(asRecord(result).content).map(asRecord);
  if (!blocks.some(({ type, text }) => type === "text" && asText(text))) {
    yield warning(
      "sdk.result-no-text",
      "The result has no text. Add some for the model, and for hosts that show no Views.",
    );
  }
}

/** Checks one result of a tool, which is given by its name or as anything that has one. */
export function scanResult(tool: string | { name: string }, result: object): Finding[] {
  return about(`tool:${typeof tool === "string" ? tool : tool.name}`, resultRules(result));
}
