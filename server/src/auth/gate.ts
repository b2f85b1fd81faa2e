import {
  bearerAuthChallengeResponse,
  getOAuthProtectedResourceMetadataUrl,
  OAuthError,
  OAuthErrorCode,
} from "@modelcontextprotocol/server";
import { z } from "zod";
import { describeIssues } from "../options.js";
import type { Auth, AuthOptions, Verify } from "./options.js";

export interface Gate {
  metadataUrl: string;
  /** The user behind a request, or the response that turns it away. */
  authenticate(request: Request): Promise<Auth | Response>;
  insufficientScope(scopes: readonly string[]): Response;
}

const user = z.object({
  subject: z.string().min(1),
  clientId: z.string().optional(),
  scopes: z.array(z.string()),
  claims: z.looseObject({}).default({}),
});

/** Only the stack is logged: an HTTP client's error object carries the request, token and all. */
function logFailure(error: unknown, token: string): void {
  let text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  for (const form of [token, encodeURIComponent(token)]) text = text.replaceAll(form, "[token]");
  console.error(`Could not verify an access token: ${text}`);
}

export function createGate(options: AuthOptions): Gate {
  const metadataUrl = getOAuthProtectedResourceMetadataUrl(new URL(options.resource));
  const challenge = (code: OAuthErrorCode, message: string, scopes: readonly string[] = []) =>
    bearerAuthChallengeResponse(new OAuthError(code, message), {
      requiredScopes: [...scopes],
      resourceMetadataUrl: metadataUrl,
    });
  const unauthorized = (message: string) => challenge(OAuthErrorCode.InvalidToken, message);

  // jose loads with the first token, which keeps it off the start-up path.
  let verifyJwt: Promise<Verify> | undefined;
  const verify: Verify =
    options.verify ??
    (async (token) => {
      verifyJwt ??= import("./jwt.js").then(({ jwtVerifier }) => jwtVerifier(options));
      return (await verifyJwt)(token);
    });

  return {
    metadataUrl,
    async authenticate(request) {
      const token = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
      if (!token) return unauthorized("Send an access token in the Authorization header");
      try {
        const verdict = await verify(token);
        if (verdict) {
          const { data, error } = user.safeParse(verdict);
          if (data) return { clientId: undefined, ...data };
          throw new Error(`auth.verify did not return a user: ${describeIssues(error)}`);
        }
      } catch (error) {
        logFailure(error, token);
        // A 401 would send users to sign in again, which cannot cure the issuer's outage.
        if (!options.verify) {
          return Response.json({ error: OAuthErrorCode.TemporarilyUnavailable }, { status: 503 });
        }
      }
      return unauthorized("The access token is invalid, expired or not meant for this server");
    },
    insufficientScope: (scopes) =>
      challenge(OAuthErrorCode.InsufficientScope, "This tool needs more scopes", scopes),
  };
}
