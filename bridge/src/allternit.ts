import type { CallOptions } from "./calls.js";
import { connectionOf } from "./connection.js";
import { BridgeError, ErrorCode } from "./error.js";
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
const PREFIX = `${KEY}/`;
const PROBE_TIMEOUT_MS = 700;

function createAllternit(): Allternit {
  const connection = connectionOf(window);
  let probe: Promise<unknown> | undefined;
  let probed: unknown;

  const advertised = (): unknown[] | undefined =>
    [connection.store.snapshot.context[KEY], connection.capabilities[KEY], probed]
      .map((advertisement) => asObject(advertisement).methods)
      .find(Array.isArray);

  const supports = (name: string): boolean =>
    !!advertised()?.some((method) => method === name || method === PREFIX + name);

  const detect = async (): Promise<boolean> => {
    try {
      if (!connection.handshake.done) {
        // The page may be about to start a client of its own.
        await pageParsed(window);
        await connection.handshake.start();
      }
      if (!advertised()) {
        probed = await (probe ??= connection.calls.start(
          `${PREFIX}capabilities`,
          {},
          { timeout: PROBE_TIMEOUT_MS },
        ));
      }
    } catch {
      // No host, or one that refuses or ignores the probe.
    }
    return !!advertised();
  };

  /** Methods that wait for the user have no deadline unless the caller sets one. */
  const method =
    <Result>(name: ExtensionName, asksUser = true) =>
    async (params: object, options?: CallOptions): Promise<Result> => {
      await detect();
      if (!supports(name)) {
        throw new BridgeError(
          ErrorCode.MethodNotFound,
          `${PREFIX + name}: not in this host. Check supports() first.`,
        );
      }
      const timeout = options?.timeout ?? (asksUser ? Infinity : undefined);
      return connection.calls.start(PREFIX + name, params, {
        ...options,
        timeout,
      }) as Promise<Result>;
    };

  return {
    version: 1,
    detect,
    supports,
    saveArtifact: method("saveArtifact"),
    openInAci: method("openInAci", false),
    dispatchAgent: method("dispatchAgent"),
    handoffToComputer: method("handoffToComputer"),
    requestCheckout: method("requestCheckout"),
    requestSignature: method("requestSignature"),
  };
}

/** Defines `window.allternit`. One that exists already is kept. */
export function installAllternit(): Allternit {
  return (window.allternit ??= createAllternit());
}

/** `window.allternit` where the host supports it, else null. */
export async function getAllternit(): Promise<Allternit | null> {
  const allternit = installAllternit();
  return (await allternit.detect()) ? allternit : null;
}
