import type { Format } from "../base/fields.js";

const NAMES = ["number", "percent", "date", "datetime", "badge", "link"];

export function checkFormat(format: Format): void {
  if (typeof format === "string" ? NAMES.includes(format) : /^[a-z]{3}$/i.test(format.currency))
    return;
  throw new Error(
    `Unknown format ${JSON.stringify(format)}. Use ${NAMES.join(", ")} or { "currency": "EUR" }.`,
  );
}
