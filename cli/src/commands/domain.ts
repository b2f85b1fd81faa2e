import { post, type ApiOptions } from "../directory/api.js";
import { isText } from "../json.js";
import { printJson, printable } from "../report.js";

export interface DomainOptions extends ApiOptions {
  check?: boolean;
  json?: boolean;
}

const TOKENS = "/api/v1/developers/domain-tokens";

export function domain(given: string, options: DomainOptions): Promise<number> {
  const host = hostOf(given.trim());
  return options.check ? check(host, options) : issueToken(host, options);
}

/** People paste their MCP URL as often as they type the bare host. */
function hostOf(given: string): string {
  const host = URL.parse(given.includes("://") ? given : `https://${given}`)?.hostname;
  if (host && /^[\w-]+(\.[\w-]+)+$/.test(host)) return host;
  throw new Error(
    `"${host ?? given.replace(/(?<![:/])[/?].*/s, "")}" is not a host name. Give one such as weather.example.com.`,
  );
}

async function issueToken(host: string, options: DomainOptions): Promise<number> {
  const { token } = await post(options, TOKENS, JSON.stringify({ host }));
  if (!isText(token)) throw new Error("The API's answer holds no challenge token.");
  const url = `https://${host}/.well-known/allternit-apps-challenge`;
  if (options.json) printJson({ ok: true, host, token, url });
  else {
    console.log(`The challenge for ${host} replaces any earlier one.

1. Add it to defineApp and deploy:
     domainChallenge: ${printable(JSON.stringify(token))},
   The app then serves it at ${url}
2. Run: npx allternit domain ${host} --check`);
  }
  return 0;
}

async function check(host: string, options: DomainOptions): Promise<number> {
  const answer = await post(options, `${TOKENS}/check`, JSON.stringify({ host }));
  const { url, reason } = answer;
  const ok = answer.ok === true;
  if (options.json) printJson({ ok, host, url, reason });
  else if (ok) console.log(`${host} is verified.`);
  else {
    console.log(
      printable(`${host} is not verified: ${isText(reason) ? reason : "no reason was given"}
${String(url)} must answer 200 with the token as text/plain, and no redirect.`),
    );
  }
  return ok ? 0 : 1;
}
