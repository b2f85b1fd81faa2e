import { once } from "node:events";
import { Socket } from "node:net";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { listenStdio, type App } from "@allternit/apps-server";
import { surviveStrayErrors } from "./stray-errors.js";

/** As long as the official client waits, after closing the input, before it sends SIGTERM. */
const GRACE_MS = 2000;

/** Serves an app to a host, through `relayStdio`. Resolves when it is time to exit. */
export async function serveStdio(app: App): Promise<void> {
  if (app.auth) {
    throw new Error(`${app.name} has auth, and stdio carries no tokens. Serve it over HTTP.`);
  }
  surviveStrayErrors();
  const input = new Socket({ fd: 3, writable: false });
  const output = new Socket({ fd: 4, readable: false });
  await listenStdio(app, { input, output });

  await Promise.race([finished(input), finished(output)]).catch(() => {});
  // Running handlers may finish, but the app's timers and connections must not outlive the host.
  await Promise.race([once(process, "beforeExit"), sleep(GRACE_MS, null, { ref: false })]);
}
