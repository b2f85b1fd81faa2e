export interface RemoteOptions {
  url?: string;
  header: string[];
}

export interface RemoteTarget {
  url: string;
  headers: Record<string, string>;
}

/** The server that `--url` and `--header` name, if they do. Errors never quote a header's value. */
export function remoteTarget(
  entry: string | undefined,
  { url, header }: RemoteOptions,
): RemoteTarget | undefined {
  if (url === undefined) {
    if (header.length > 0) throw new Error("--header goes with --url.");
    return undefined;
  }
  if (entry !== undefined) throw new Error("Give an entry file or --url, not both.");
  const parsed = URL.parse(url);
  if (!parsed || !/^https?:$/.test(parsed.protocol)) {
    throw new Error("--url must be an http or https URL, as in http://localhost:3000/mcp.");
  }
  if (parsed.username || parsed.password) {
    throw new Error('Take the sign-in out of --url, and pass --header "Authorization: …".');
  }
  return { url: parsed.href, headers: parseHeaders(header) };
}

export function parseHeaders(lines: string[]): Record<string, string> {
  return Object.fromEntries(lines.map(parseHeader));
}

function parseHeader(line: string): [string, string] {
  const [, name, value] = /^([\w!#$%&'*+.^`|~-]+)\s*:\s*([ -~]+)$/.exec(line.trim()) ?? [];
  if (!name || !value) throw new Error('Write each --header as "Name: value", in ASCII.');
  return [name.toLowerCase(), value];
}
