import type { ResourceCsp } from "@allternit/apps-bridge";
import { isCspSource, type Finding } from "@allternit/apps-server";
import type { ProfileName } from "./api.js";
import { PROFILES } from "./profiles.js";

const LISTS = ["connectDomains", "resourceDomains", "frameDomains", "baseUriDomains"] as const;

/** Keeps the entries that are plain origins. Any other could add a source or a directive. */
export function checkCsp(declared: unknown): { csp: ResourceCsp; problems: Finding[] } {
  const csp: ResourceCsp = {};
  const problems: Finding[] = [];
  for (const list of LISTS) {
    const entries = [(declared as Record<string, unknown> | undefined)?.[list] ?? []].flat();
    csp[list] = entries.filter(isCspSource);
    for (const entry of entries.filter((each) => !isCspSource(each))) {
      const message = `${JSON.stringify(entry)} in csp.${list} is not an origin, so it was left out. Write it like "https://cdn.example.com".`;
      problems.push({ severity: "error", code: "csp.malformed-domain", message });
    }
  }
  return { csp, problems };
}

export function buildPolicy(declared: unknown, profile: ProfileName): string {
  const {
    resourceDomains: resources = [],
    connectDomains = [],
    frameDomains = [],
    baseUriDomains = [],
  } = checkCsp(declared).csp;
  const directives = {
    "default-src": [],
    "script-src": ["'unsafe-inline'", ...resources],
    "style-src": ["'unsafe-inline'", ...resources],
    "img-src": ["data:", ...resources],
    "media-src": PROFILES[profile].full ? ["data:", ...resources] : resources,
    "font-src": resources,
    "connect-src": connectDomains,
    "frame-src": frameDomains,
    "worker-src": [],
    "base-uri": baseUriDomains,
    "object-src": [],
    "form-action": [],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(" ") || "'none'"}`)
    .join("; ");
}
