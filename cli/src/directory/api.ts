import type { Finding } from "@allternit/apps-server";
import { isObject, isText } from "../json.js";
import { messageOf, rootCause } from "../report.js";

export interface ApiOptions {
  api: string;
  token?: string;
}

export const MASK = "********";
const TIMEOUT_MS = 120_000;
/** The fields that may echo a request. Masking the others could spoil an id or a state. */
const PROSE = /^(message|error|reason|rejectionReason)$/;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The API said no. A 422 says why, in findings. */
export class ApiRefusal extends Error {
  findings: Finding[] = [];
}

export function apiUrl(api: string, path: string): URL {
  const base = URL.parse(api);
  const safe =
    base?.protocol === "https:" || (base?.protocol === "http:" && LOOPBACK.test(base.hostname));
  if (!safe || base.username || base.password) {
    throw new Error(
      "--api (or ALLTERNIT_API_URL) must be a plain https URL, or http on loopback: " +
        "your token is sent there.",
    );
  }
  return new URL(base.origin + base.pathname.replace(/\/+$/, "") + path);
}

/** POSTs JSON with the bearer token. Neither it nor any of `secrets` comes back in a message. */
export async function post(
  options: ApiOptions,
  path: string,
  body: string,
  secrets: string[] = [],
): Promise<Record<string, unknown>> {
  const url = apiUrl(options.api, path);
  const token = bearerToken(options);
  const mask = (text: string): string =>
    [token, ...secrets].filter(Boolean).reduce((rest, each) => rest.replaceAll(each, MASK), text);

  let response: Response;
  let text: string;
  try {
    response = await fetch(url, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body,
      // A redirect would take the reviewers' credentials to a host that the user did not name.
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    text = await response.text();
  } catch (cause) {
    throw new Error(`No answer from ${url.origin}: ${messageOf(rootCause(cause))}`, { cause });
  }

  const answer = parseAnswer(text, mask);
  if (response.ok && answer) return answer;
  const reason = [answer?.message, answer?.error].find(isText) ?? "no JSON came with it";
  const hint = [401, 403].includes(response.status) ? "\nCheck --token or ALLTERNIT_TOKEN." : "";
  const refusal = new ApiRefusal(`${url.href} answered ${response.status}: ${reason}${hint}`);
  refusal.findings = findingsIn(answer);
  throw refusal;
}

export function findingsIn(answer: Record<string, unknown> | undefined): Finding[] {
  const findings: unknown[] = Array.isArray(answer?.findings) ? answer.findings : [];
  return findings.filter(isObject).map(({ severity, code, message, subject }) => ({
    severity: severity === "warning" || severity === "info" ? severity : "error",
    code: String(code),
    message: String(message),
    ...(isText(subject) && { subject }),
  }));
}

function bearerToken(options: ApiOptions): string {
  const token = options.token?.trim().replace(/^Bearer\s+/i, "");
  if (!token) throw new Error("This needs your API token. Set ALLTERNIT_TOKEN, or pass --token.");
  // The error that fetch gives for such a header quotes it.
  if (/[^!-~]/.test(token)) {
    throw new Error("The token holds a space, a line break or a character outside ASCII.");
  }
  return token;
}

function parseAnswer(
  text: string,
  mask: (text: string) => string,
): Record<string, unknown> | undefined {
  try {
    const answer: unknown = JSON.parse(text, (key, value: unknown) =>
      typeof value === "string" && PROSE.test(key) ? mask(value) : value,
    );
    return isObject(answer) ? answer : undefined;
  } catch {
    return undefined;
  }
}
