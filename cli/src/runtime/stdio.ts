import { once } from "node:events";
import { Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { listenStdio, type App } from "@allternit/apps-server";
import type { Write } from "./claim-stdout.js";
import { surviveStrayErrors } from "./stray-errors.js";

/** As long as the official client waits, after closing the input, before it sends SIGTERM. */
const GRACE_MS = 2000;

/** Serves an app to the host that started this process. Resolves when it is time to exit. */
export async function serveStdio(app: App, write: Write): Promise<void> {
  if (app.auth) {
    throw new Error(`${app.name} has auth, and stdio carries no tokens. Serve it over HTTP.`);
  }
  surviveStrayErrors();
  const output = new Writable({ write: (chunk: Buffer, _, done) => write(chunk, done) });
  await listenStdio(app, { output });

  await Promise.race([finished(process.stdin), finished(output)]).catch(() => {});
  // Running handlers may finish, but the app's timers and connections must not outlive the host.
  await Promise.race([once(process, "beforeExit"), sleep(GRACE_MS, null, { ref: false })]);
}
