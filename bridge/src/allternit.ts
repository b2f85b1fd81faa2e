import type { CallOptions } from "./calls.js";
import { connectionOf } from "./connection.js";
import { failure, METHOD_NOT_FOUND } from "./error.js";
import type { ExtensionName, Extensions } from "./extension-types.js";
import { asObject } from "./json.js";
import { pageParsed } from "./parsed.js";

type ExtensionMethods = {
  [Name in keyof Extensions]: (
    params: Extensions[Name]["params"],
    options?: CallOptions,
  ) => Promise<Extensions[Name]["result"]>;
};

/** Allternit's optional features. In any other host they are off, and each method rejects. */
export interface Allternit extends ExtensionMethods {
  readonly version: 1;
  /** Whether the host has the extensions. Never rejects. */
  detect(): Promise<boolean>;
  /** Takes the short or the prefixed name. False until the host has said. */
  supports(name: ExtensionName | (string & {})): boolean;
}

declare global {
  interface Window {
    allternit?: Allternit;
  }
}

const KEY = "x-allternit";
const PREFIX = "x-allternit/";
const PROBE_TIMEOUT_MS = 700;

const createAllternit = (): Allternit => {
  const { session, store, signal, connect, call } = connectionOf(window);
  let detection: Promise<void> | undefined;
  let probed: unknown;

  const advertised = (): unknown[] | undefined =>
    [store.state.context[KEY], session.capabilities?.[KEY], probed]
      .map((advertisement) => asObject(advertisement).methods)
      .find(Array.isArray);

  const supports = (name: string): boolean =>
    !!advertised()?.some((method) => method === name || method === PREFIX + name);

  const probe = async (): Promise<void> => {
    // The page may be about to start a client of its own.
    await pageParsed();
    await connect();
    if (!advertised())
      probed = await call(signal, `${PREFIX}capabilities`, {}, { timeout: PROBE_TIMEOUT_MS });
  };

  // The probe fails where there is no host, or one that refuses or ignores it.
  const detect = async (): Promise<boolean> => {
    await (detection ??= probe().catch(() => {}));
    return !!advertised();
  };

  /** Methods that wait for the user have no deadline unless the caller sets one. */
  const method =
    <Result>(name: ExtensionName, timeout = Infinity) =>
    async (params: object, options?: CallOptions): Promise<Result> => {
      await detect();
      if (!supports(name))
        throw failure(METHOD_NOT_FOUND, PREFIX + name, "not in this host. Check supports().");
      return call(signal, PREFIX + name, params, { timeout, ...options }) as Promise<Result>;
    };

  return {
    version: 1,
    detect,
    supports,
    saveArtifact: method("saveArtifact"),
    openInAci: method("openInAci", 60_000),
    dispatchAgent: method("dispatchAgent"),
    handoffToComputer: method("handoffToComputer"),
    requestCheckout: method("requestCheckout"),
    requestSignature: method("requestSignature"),
  };
};

/** Defines `window.allternit`. One that exists already is kept. */
export const installAllternit = (): Allternit => (window.allternit ??= createAllternit());

/** `window.allternit` where the host supports it, else null. */
export const getAllternit = async (): Promise<Allternit | null> =>
  (await installAllternit().detect()) ? installAllternit() : null;
