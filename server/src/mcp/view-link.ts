import { asRecord } from "../values.js";

type Meta = Record<string, unknown> | undefined;

const OPENAI_KEY = "openai/outputTemplate";

export const withUi = (meta: Meta, ui: object): Meta => ({
  ...meta,
  ui: { ...asRecord(meta?.ui), ...ui },
});

/** What a tool's `_meta` gives as its View's URI, under any of the keys that hosts read. */
export const linkedUri = (meta: Meta): unknown =>
  asRecord(meta?.ui).resourceUri ?? meta?.["ui/resourceUri"] ?? meta?.[OPENAI_KEY];

/** A tool's `_meta`, with the way to its View if it has one. Some hosts read only an older key. */
export function viewLink(meta: Meta, resourceUri: string | undefined): Meta {
  if (!resourceUri) return meta;
  const linked = withUi(meta, { resourceUri })!;
  linked["ui/resourceUri"] = resourceUri;
  // Left from a port, it would keep ChatGPT on the page that it has cached.
  if (resourceUri.startsWith(String(linked[OPENAI_KEY]))) linked[OPENAI_KEY] = resourceUri;
  return linked;
}
