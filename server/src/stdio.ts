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

type Write = (chunk: Buffer, done: (error?: Error | null) => void) => void;

/** Kept for the next server, to which `process.stdout` is stderr already. */
let writeToStdout: Write | undefined;

/** Sends all that the process prints to stderr, and gives the one way left to write to stdout. */
function claimStdout(): Write {
  const { stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  // Both are needed: the console may hold the stream already, and loggers ask for its `fd`.
  stdout.write = stderr.write.bind(stderr);
  Object.defineProperty(process, "stdout", { configurable: true, value: stderr });
  // A failed write also reaches its callback, which is where the transport learns of it.
  stdout.on("error", () => {});
  return write;
}

function protocolOutput(): Writable {
  const write = (writeToStdout ??= claimStdout());
  return new Writable({ write: (chunk: Buffer, _, done) => write(chunk, done) });
}

/** Serves an app on standard input and output, to clients of either protocol era, until input ends. */
export async function listenStdio(
  app: App,
  { input = process.stdin, output, ...options }: StdioOptions = {},
): Promise<{ close: () => Promise<void> }> {
  const work = createWork();
  const serving = { ...options, waitUntil: work.add };
  // Made now, so that an app which cannot be served this way says so at start.
  const ready = [app.createServer(serving)];
  output ??= protocolOutput();
  const { serveStdio, StdioServerTransport } = await import("@modelcontextprotocol/server/stdio");
  const connection = serveStdio(() => ready.pop() ?? app.createServer(serving), {
    transport: new StdioServerTransport(input, output),
  });
  // A transport pauses its input when it closes, and the next does not resume it.
  input.resume();
  const close = closeOnTerminate(async () => {
    await work.finished(GRACE_MS);
    await connection.close();
  });
  return { close };
}
