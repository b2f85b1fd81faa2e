import { unescape } from "node:querystring";

/** What is sent to a server. */
interface Sent {
  url?: string;
  headers?: Record<string, string>;
}

const MASK = "***";
const CREDENTIAL = /auth|cookie|key|token|secret|pass|session|signature|credential/i;
/** A value this long is hidden whatever its name, since it is unlikely to occur by chance. */
const SECRET_LENGTH = 8;
/** Hosted servers put keys of every form in the path, so only a word such as `mcp` or `v1` is shown. */
const PLAIN_SEGMENT = /^([a-z]{0,7}|v\d{1,2})$/;
/** Two short words, as in `tide-tables`, are likely to occur in a message for other reasons. */
const WORDS = /^[a-z]{1,7}[-_][a-z]{1,7}$/;
/** A cookie, or a parameter as in `Token token="abc"`. */
const PAIR = /([^\s;,=]+)="?([^\s;,"=][^\s;,"]*)/g;

/** A value that may be secret, after its name if it has one. */
type Part = [name: string, value: string];

const shownPath = (path: string): string =>
  path.replace(/[^/]+/g, (segment) => (PLAIN_SEGMENT.test(segment) ? segment : MASK));

/** A URL without the parts that may be a key. */
export function shownUrl(url: string): string {
  const { origin, pathname, search } = new URL(url);
  return origin + shownPath(pathname) + (search && "?…");
}

/** Some services take their key as the user's name. */
const loginParts = (username: string, password: string): Part[] => [
  ["password", password || username],
  ["", username],
];

function headerParts([name, value]: Part): Part[] {
  const basic = /^\s*basic\s+(\S+)/i.exec(value)?.[1] ?? "";
  const [username = "", ...password] = Buffer.from(basic, "base64").toString().split(":");
  return [
    [name, value],
    ...loginParts(username, password.join(":")),
    ...Array.from(value.matchAll(PAIR), ([, key, text]): Part => [key!, text!]),
  ];
}

function urlParts({ username, password, pathname, search }: URL): Part[] {
  const query = search.slice(1).split("&");
  return [
    ...loginParts(username, password),
    ...pathname
      .split("/")
      .filter((segment) => !WORDS.test(segment))
      .map((segment): Part => ["", segment]),
    ...query.map((pair): Part => {
      const at = pair.indexOf("=") + 1;
      return [pair.slice(0, at), pair.slice(at)];
    }),
  ];
}

/** The ways in which a server may write a value back. */
function spellings(value: string): string[] {
  const decoded = [unescape(value), unescape(value.replaceAll("+", " "))];
  return [value, value.split(" ").at(-1)!, ...decoded, ...decoded.map(encodeURIComponent)];
}

/** Takes what may be secret out of a text from the server, which may echo the request. */
export function masked(text: string, { url, headers = {} }: Sent): string {
  const parsed = url === undefined ? null : URL.parse(url);
  const parts = [
    ...Object.entries(headers).flatMap(headerParts),
    ...(parsed ? urlParts(parsed) : []),
  ];
  const secrets = parts.flatMap(([name, value]) =>
    spellings(value).filter(
      ({ length }) => length >= SECRET_LENGTH || (length && CREDENTIAL.test(name)),
    ),
  );
  return (
    secrets
      // One secret may hold another.
      .sort((a, b) => b.length - a.length)
      .reduce(
        (rest, secret) => rest.replaceAll(secret, MASK),
        parsed ? text.replaceAll(parsed.pathname, shownPath(parsed.pathname)) : text,
      )
  );
}
