import {
  createRemoteJWKSet,
  errors,
  jwtVerify,
  type JWTPayload,
  type JWTVerifyGetKey,
  type JWTVerifyOptions,
} from "jose";
import { z } from "zod";
import { secureUrl, type AuthOptions, type Verify } from "./options.js";

const DISCOVERY_TIMEOUT_MS = 5000;
/** A new token may be dated a little ahead of our clock. Its expiry gets no such grace. */
const CLOCK_SKEW_S = 30;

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

/** While keys are rotated, several may fit a token that names none. */
async function verifiedClaims(
  token: string,
  keys: JWTVerifyGetKey,
  checks: JWTVerifyOptions,
): Promise<JWTPayload> {
  try {
    return (await jwtVerify(token, keys, checks)).payload;
  } catch (error) {
    if (!(error instanceof errors.JWKSMultipleMatchingKeys)) throw error;
    for await (const key of error) {
      try {
        return (await jwtVerify(token, key, checks)).payload;
      } catch (failure) {
        if (!(failure instanceof errors.JWSSignatureVerificationFailed)) throw failure;
      }
    }
    throw error;
  }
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
  const audience = [resource, new URL(resource).href];
  const checks = { issuer, audience, requiredClaims: ["exp"], clockTolerance: CLOCK_SKEW_S };
  return async (token) => {
    try {
      const claims = await verifiedClaims(token, keys, checks);
      if (!isString(claims.sub) || claims.exp! <= Date.now() / 1000) return undefined;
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
      // The signature was good, so this is most likely a mistake in the options.
      if (error instanceof errors.JWTClaimValidationFailed) {
        console.error(`Refused an access token: ${error.message}.`);
      }
      if (BAD_TOKEN.some((kind) => error instanceof kind)) return undefined;
      throw error;
    }
  };
}
