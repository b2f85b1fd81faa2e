import { SdkHttpError } from "@modelcontextprotocol/client";
import { masked, shownUrl } from "./secrets.js";
import type { Target } from "./target.js";

const MOST_QUOTED = 200;

function causes(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causes(error.cause)] : [];
}

function advice(status: number): string {
  if (status === 401 || status === 403)
    return 'Pass a token with --header "Authorization: Bearer …".';
  return status < 500 ? "Check that this is the MCP URL itself, with its path." : "";
}

/** Why a request to `target` failed, and what to do about it. No secret is in it. */
export function explainFailure(error: unknown, target: Target): string {
  const url = URL.canParse(target.url ?? "") ? shownUrl(target.url!) : "The app";
  const chain = causes(error);
  const http = chain.find((each) => each instanceof SdkHttpError);
  if (http) {
    const { text } = http.data;
    // The body may be a whole web page.
    const body =
      typeof text === "string" && !text.includes("</") ? masked(text.trim(), target) : "";
    const quoted = body && ` (${body.slice(0, MOST_QUOTED)})`;
    return `${url} answered ${http.status}${quoted}. ${advice(http.status)}`.trim();
  }
  const root = chain.at(-1) as NodeJS.ErrnoException | undefined;
  if (root?.code === "ECONNREFUSED") return `Nothing answers at ${url}. Start the server.`;
  if (chain.some(({ message }) => /^(fetch failed|terminated)$/.test(message)))
    return `The connection to ${url} failed: ${masked(root!.message, target)}`;
  return masked(chain[0]?.message ?? String(error), target);
}
