import type { Finding } from "@allternit/apps-server";
import { error, warning } from "../findings.js";
import type { Files } from "./zip.js";

const SECRET_NAMES = [
  /\.(env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfstate|tfvars)$/i,
  /\.env\.(?!example$|sample$|template$|md$)[^.]+$/i,
  /^id_(rsa|dsa|ecdsa|ed25519)$/i,
  /^(credentials|secrets?)(\.(json|ya?ml|toml|ini|txt))?$/i,
  /^(client_secret.*|allternit\.submission)\.json$/i,
];

/** Each is long enough that a placeholder in a guide does not match. */
const SECRET_TEXTS: [what: string, pattern: RegExp][] = [
  [
    "a private key",
    /BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?!-----)[^]){0,200}?[A-Za-z\d+/]{60}/,
  ],
  ["an AWS access key", /\bAKIA(?![A-Z\d]*EXAMPLE)[A-Z2-7]{16}\b/],
  [
    "an API token",
    /\b(?:gh[pousr]_|github_pat_|npm_|[sr]k_live_|xox[abp]-|sk-(?:ant|proj)-)(?=[\w-]{0,40}\d)(?=[\w-]{0,40}[A-Z])[\w-]{24}/,
  ],
];

const SECRET_VARIABLE =
  /^(?!.*(PUBLIC|PUBLISHABLE)).*(KEY|SECRET|TOKEN|PASSWORD|PASS|CREDENTIALS)$/i;
const SHORTEST_SECRET = 12;

const SECRET_PARAMETER = /(key|secret|token|password|auth|signature|sig|jwt)$/i;
/** A word such as `oauth2`, `ENG` or `createdAt` is more often a setting than a key. */
const PLAIN_VALUE = /^([a-z_-]+([A-Z][a-z]+)?|[A-Z_-]+|[A-Z][a-z]+)\d?$/;
/** A key or a public id: nothing in a URL tells which. */
const RANDOM_TEXT = /(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{20}|[\da-f]{8}(-[\da-f]{4}){3}-/i;

const isSetting = (name: string, value: string): boolean =>
  value.length < SHORTEST_SECRET && PLAIN_VALUE.test(value) && !/password$/i.test(name);

/** Says whether the server's URL, which everyone who installs the plugin gets, holds a key. */
export function checkUrlForSecrets({ pathname, search, searchParams }: URL): Finding[] {
  const fix = "the zip is published. Take it out, and use OAuth.";
  const named = [...searchParams].filter(([key, value]) => value && SECRET_PARAMETER.test(key));
  const [name] = named.find(([key, value]) => !isSetting(key, value)) ?? [];
  if (name) return [error("sdk.secret-in-package", `The server's URL holds ${name}, and ${fix}`)];
  if (named.length === 0 && !RANDOM_TEXT.test(pathname + search)) return [];
  const part = named[0] ? `a value of ${named[0][0]}` : "a part";
  const message = `The server's URL holds ${part} that may be a key. If it is one, ${fix}`;
  return [warning("sdk.url-like-secret", message)];
}

export function isSecretName(name: string): boolean {
  return SECRET_NAMES.some((pattern) => pattern.test(name));
}

/** Names each file that holds a key, a token or one of the secrets in `env`. It quotes none. */
export function checkForSecrets(files: Files, env: Record<string, string> = {}): Finding[] {
  const known = Object.entries(env).filter(
    ([name, value]) =>
      (SECRET_VARIABLE.test(name) && value.length >= SHORTEST_SECRET) || URL.parse(value)?.password,
  );
  return [...files].flatMap(([name, bytes]) => {
    const text = new TextDecoder().decode(bytes);
    const variable = known.find(([, value]) => text.includes(value))?.[0];
    const what = variable
      ? `the value of ${variable} in .env`
      : SECRET_TEXTS.find(([, pattern]) => pattern.test(text))?.[0];
    const message = `${name} holds ${what}, and the zip is published. Take it out.`;
    return what ? [error("sdk.secret-in-package", message)] : [];
  });
}
