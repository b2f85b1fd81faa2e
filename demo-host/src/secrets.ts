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
/** A segment such as `tide-tables` is likely to occur in a message for other reasons. */
const WORDS = /^[a-z]{1,12}([-_][a-z]{1,12})?$/;

const shownPath = (path: string): string =>
  path.replace(/[^/]+/g, (segment) => (PLAIN_SEGMENT.test(segment) ? segment : MASK));

/** A URL without the parts that may be a key. */
export function shownUrl(url: string): string {
  const { origin, pathname, search } = new URL(url);
  return origin + shownPath(pathname) + (search && "?…");
}

/** Each part of a URL that may be secret, after its name if it has one. */
function partsOf({ username, password, pathname, search }: URL): [string, string][] {
  const query = search.slice(1).split("&");
  return [
    ["password", password || username],
    ...pathname
      .split("/")
      .filter((segment) => !WORDS.test(segment))
      .map((segment): [string, string] => ["", segment]),
    ...query.map((pair): [string, string] => {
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
  const secrets = [...Object.entries(headers), ...(parsed ? partsOf(parsed) : [])].flatMap(
    ([name, value]) =>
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
