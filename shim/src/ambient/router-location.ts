import { NOWHERE } from "./history.js";

/** React Router gives each history entry a key. */
type EntryState = { key?: string } | null;

/** `real`, but for the members that `replaced` gives. */
function overlay(real: object, replaced: () => object): object {
  return new Proxy(
    {},
    {
      get(_, name) {
        const members = replaced();
        const value: unknown = Reflect.get(Object.hasOwn(members, name) ? members : real, name);
        // A built-in method refuses any other `this`. Classes keep their identity.
        return typeof value === "function" && !value.prototype ? value.bind(real) : value;
      },
      set: (_, name, value) => Reflect.set(real, name, value),
      has: (_, name) => name in real,
    },
  );
}

/**
 * In ChatGPT a View starts at the path `/`. Elsewhere its path may be `srcdoc`, which no route
 * matches. `window.location` cannot be replaced, but React Router reads it through
 * `document.defaultView`.
 */
export function showPathsToRouter(): void {
  const addresses = new Map<string | undefined, URL>();
  const current = (): URL => addresses.get((history.state as EntryState)?.key) ?? new URL(NOWHERE);
  const routed = overlay(location, () => {
    const { pathname, search } = current();
    return { pathname, search };
  });
  Object.defineProperty(document, "defaultView", {
    value: overlay(window, () => ({ location: routed })),
  });
  for (const name of ["pushState", "replaceState"] as const) {
    const change = history[name].bind(history);
    history[name] = (state: EntryState, title, url) => {
      if (url) addresses.set(state?.key, new URL(url, current()));
      change(state, title, url);
    };
  }
}
