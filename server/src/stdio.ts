import { Writable, type Readable } from "node:stream";
import type { App } from "./app.js";
import type { ServeOptions } from "./definition.js";
import { closeOnTerminate, createWork, GRACE_MS } from "./shutdown.js";

export interface StdioOptions extends Omit<ServeOptions, "waitUntil"> {
  /** Where the protocol is read. @default process.stdin */
  input?: Readable;
  /** Where it is written. By default stdout, and what else is printed there goes to stderr. */
  output?: Writable;
}

/** Sends all that the process prints to stderr, and gives the one way left to write to stdout. */
function claimStdout(): Writable {
  const { stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  // Both are needed: the console may hold the stream already, and loggers ask for its `fd`.
  stdout.write = stderr.write.bind(stderr);
  Object.defineProperty(process, "stdout", { configurable: true, value: stderr });
  // A failed write also reaches its callback, which is where the transport learns of it.
  stdout.on("error", () => {});
  return new Writable({ write: (chunk: Buffer, _, done) => write(chunk, done) });
}

/** Serves an app on standard input and output, to clients of either protocol era, until input ends. */
export async function listenStdio(
  app: App,
  { input, output, ...options }: StdioOptions = {},
): Promise<{ close: () => Promise<void> }> {
  const work = createWork();
  const serving = { ...options, waitUntil: work.add };
  // Made now, so that an app which cannot be served this way says so at start.
  const ready = [app.createServer(serving)];
  output ??= claimStdout();
  const { serveStdio, StdioServerTransport } = await import("@modelcontextprotocol/server/stdio");
  const connection = serveStdio(() => ready.pop() ?? app.createServer(serving), {
    transport: new StdioServerTransport(input, output),
  });
  const close = closeOnTerminate(async () => {
    await work.finished(GRACE_MS);
    await connection.close();
  });
  return { close };
}
