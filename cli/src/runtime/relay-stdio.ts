/**
 * Runs Node with `args`, and relays this process's input and output to its descriptors 3 and 4.
 * What the app or its children print goes to stderr, and they read no input. It takes a second
 * process because Node cannot move a descriptor. Resolves with the exit code.
 *
 * A build carries this function as text, so it may use nothing but globals.
 */
export async function relayStdio(args: string[]): Promise<number> {
  const { spawn } = process.getBuiltinModule("node:child_process");
  const { pipeline } = process.getBuiltinModule("node:stream");
  const app = spawn(process.execPath, [...process.execArgv, ...args], {
    stdio: ["ignore", 2, 2, "pipe", "pipe"],
    windowsHide: true,
  });
  // A stream that fails is closed, which is how the app learns of it.
  pipeline(process.stdin, app.stdio[3] as NodeJS.WritableStream, () => {});
  pipeline(app.stdio[4] as NodeJS.ReadableStream, process.stdout, () => {});
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"] as const) {
    process.on(signal, () => app.kill(signal));
  }
  await new Promise((resolve, reject) => app.on("close", resolve).on("error", reject));
  await new Promise((resolve) => process.stdout.write("", resolve));
  return app.exitCode ?? 1;
}
