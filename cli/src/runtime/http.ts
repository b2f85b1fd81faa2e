import { listen, type App } from "@allternit/apps-server";
import { explainListen, portFromEnvironment } from "./port.js";
import { surviveStrayErrors } from "./stray-errors.js";

/** Serves a built app where `PORT` and `HOST` say. */
export async function serveHttp(app: App): Promise<void> {
  surviveStrayErrors();
  const port = portFromEnvironment();
  const host = process.env.HOST?.trim();
  const { url } = await listen(app, { port, host }).catch(explainListen(port, "PORT", host));
  console.log(`${app.name} is listening on ${url}`);
}
