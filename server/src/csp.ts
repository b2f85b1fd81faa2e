export const CSP_LISTS = [
  "connectDomains",
  "resourceDomains",
  "frameDomains",
  "baseUriDomains",
] as const;

export type CspList = (typeof CSP_LISTS)[number];

/** The origins a View may reach. Anything not listed is blocked by the host. */
export type Csp = { [List in CspList]?: readonly string[] };

const SOURCE =
  /^(?:(https?|wss?):\/\/)?(localhost|\[::1\]|(?:\*\.)?(?:[a-z\d-]+\.)+[a-z\d-]+)(?::(\d{1,5}))?$/i;

export interface CspSource {
  scheme: string | undefined;
  hostname: string;
  port: string | undefined;
}

export function parseCspSource(entry: unknown): CspSource | undefined {
  const match = typeof entry === "string" ? SOURCE.exec(entry) : null;
  const [, scheme, hostname, port] = match?.map((part) => part?.toLowerCase()) ?? [];
  return hostname === undefined ? undefined : { scheme, hostname, port };
}

/** Whether `entry` is a plain origin, optionally with `*.`, and so safe to put in a policy. */
export function isCspSource(entry: unknown): entry is string {
  return parseCspSource(entry) !== undefined;
}

/** The schemes a source matches: its own and the secure upgrades (CSP 3, "scheme-part match"). */
const MATCHED_SCHEMES: Record<string, string[]> = {
  http: ["http:", "https:"],
  https: ["https:"],
  ws: ["ws:", "wss:", "http:", "https:"],
  wss: ["wss:", "https:"],
};

/** Whether a browser would let the policy entry load `url`, in a host served over https. */
export function cspAllows(entry: unknown, url: URL): boolean {
  const source = parseCspSource(entry);
  if (!source) return false;
  const { scheme = "https", hostname, port = "" } = source;
  const defaultPort = /^(https|wss):/.test(url.protocol) ? "443" : "80";
  return (
    MATCHED_SCHEMES[scheme]!.includes(url.protocol) &&
    (port || defaultPort) === (url.port || defaultPort) &&
    (hostname.startsWith("*.")
      ? url.hostname.endsWith(hostname.slice(1))
      : url.hostname === hostname)
  );
}
