import { CommanderError, type Command } from "commander";
import { messageOf, printJson, printable } from "./report.js";

const FAILED = "allternit.failed";

/**
 * The action for a command that is imported only when it runs, so that none pays for the
 * libraries of another. Commander ignores what an action returns, so a failure is thrown.
 */
export function lazily<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => Promise<number>>,
): (this: Command, ...args: Args) => Promise<void> {
  return async function (...args) {
    let exitCode = 1;
    try {
      exitCode = await (await load())(...args);
    } catch (error) {
      if (this.opts().json) printJson({ ok: false, error: messageOf(error) });
      console.error(printable(messageOf(error)));
    }
    if (exitCode !== 0) throw new CommanderError(exitCode, FAILED, "");
  };
}

/** Commander quotes a misspelt `--token=…` whole. */
const withoutValue = (message: string): string =>
  message.replace(/(?<=unknown option '[^=]*)=.*'/s, "'");

/** Resolves with the exit code. Only the bins end the process. */
export async function runProgram(program: Command, args: string[]): Promise<number> {
  const prepare = (command: Command): void =>
    command
      .exitOverride()
      .configureOutput({ outputError: (text, write) => write(withoutValue(text)) })
      .commands.forEach(prepare);
  prepare(program);
  try {
    await program.parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    const isUsageError = error.exitCode !== 0 && error.code !== FAILED;
    if (isUsageError && args.includes("--json"))
      printJson({ ok: false, error: withoutValue(error.message) });
    return error.exitCode;
  }
}
