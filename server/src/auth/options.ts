import { z } from "zod";
import { isLoopback } from "../http/origins.js";
import { callback } from "../options.js";

/** The signed-in user, as a handler sees it. It never holds the token. */
export interface Auth {
  subject: string;
  clientId: string | undefined;
  scopes: string[];
  claims: Record<string, unknown>;
}

/** Gives the user that a token stands for, or nothing if the token is not valid. */
export type Verify = (token: string) => Auth | null | undefined | Promise<Auth | null | undefined>;

export interface AuthOptions {
  /** The authorization server, exactly as it writes `iss`. */
  issuer: string;
  /** The public MCP URL. A JWT must have it as its audience. */
  resource: string;
  /** Where the signing keys are. By default the issuer's metadata says. */
  jwksUri?: string;
  /** The scopes needed by every tool that has no `scopes` of its own. */
  scopes?: readonly string[];
  /** Replaces JWT verification, for opaque tokens. It must check expiry and audience itself. */
  verify?: Verify;
}

export const secureUrl = z.string().refine((text) => {
  if (!/^https?:\/\/[^\s#]+$/.test(text) || !URL.canParse(text)) return false;
  const url = new URL(text);
  return url.protocol === "https:" || isLoopback(url);
}, "must be an https URL, or an http one on localhost");

/** RFC 6749 section 3.3. */
export const scopeList = z.array(
  z.string().regex(/^[!#-[\]-~]+$/, "must be one scope, with no spaces or quotes"),
);

export const authOptions = z.strictObject({
  issuer: secureUrl,
  resource: secureUrl,
  jwksUri: secureUrl.optional(),
  scopes: scopeList.optional(),
  verify: callback.optional(),
});
