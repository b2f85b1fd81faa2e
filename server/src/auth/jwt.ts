import { createRemoteJWKSet, errors, jwtVerify, type JWTVerifyGetKey } from "jose";
import { z } from "zod";
import { secureUrl, type AuthOptions, type Verify } from "./options.js";

const DISCOVERY_TIMEOUT_MS = 5000;

/** Asks in the order that MCP clients do: RFC 8414, then OpenID Connect in its two forms. */
async function discoverJwksUri(issuer: string): Promise<string> {
  const { origin, pathname } = new URL(issuer);
  const path = pathname.replace(/\/$/, "");
  const metadata = z.object({ issuer: z.literal(issuer), jwks_uri: secureUrl });
  for (const url of new Set([
    `${origin}/.well-known/oauth-authorization-server${path}`,
    `${origin}/.well-known/openid-configuration${path}`,
    `${origin}${path}/.well-known/openid-configuration`,
  ])) {
    const response = await fetch(url, { signal: AbortSignal.timeout(DISCOVERY_TIMEOUT_MS) });
    const { data } = metadata.safeParse(await response.json().catch(() => undefined));
    if (data) return data.jwks_uri;
  }
  throw new Error(
    `No metadata at ${issuer} has that exact issuer and an https jwks_uri. ` +
      `Check auth.issuer, trailing slash included, or set auth.jwksUri.`,
  );
}

function signingKeys({ issuer, jwksUri }: AuthOptions): JWTVerifyGetKey {
  let keys: Promise<JWTVerifyGetKey> | undefined;
  const load = async () => createRemoteJWKSet(new URL(jwksUri ?? (await discoverJwksUri(issuer))));
  return async (header, token) => {
    keys ??= load().catch((error: unknown) => {
      keys = undefined;
      throw error;
    });
    return (await keys)(header, token);
  };
}

/** Failures that are the token's own. Any other means that the keys could not be had. */
const BAD_TOKEN = [
  errors.JOSENotSupported,
  errors.JWKSMultipleMatchingKeys,
  errors.JWKSNoMatchingKey,
  errors.JWSInvalid,
  errors.JWSSignatureVerificationFailed,
  errors.JWTClaimValidationFailed,
  errors.JWTExpired,
  errors.JWTInvalid,
];

const isString = (value: unknown): value is string => typeof value === "string";

/** Verifies JWT access tokens. It rejects only when the issuer's keys are out of reach. */
export function jwtVerifier(options: AuthOptions): Verify {
  const keys = signingKeys(options);
  const { issuer, resource } = options;
  // Clients ask for the normalised URL, which for a bare origin ends in a slash.
  const checks = { issuer, audience: [resource, new URL(resource).href], requiredClaims: ["exp"] };
  return async (token) => {
    try {
      const { payload: claims } = await jwtVerify(token, keys, checks);
      if (!isString(claims.sub)) return undefined;
      return {
        subject: claims.sub,
        clientId: [claims.client_id, claims.azp, claims.cid].find(isString),
        scopes: [claims.scope ?? claims.scp]
          .flat()
          .filter(isString)
          .flatMap((scopes) => scopes.match(/\S+/g) ?? []),
        claims,
      };
    } catch (error) {
      if (BAD_TOKEN.some((kind) => error instanceof kind)) return undefined;
      throw error;
    }
  };
}
