import { Command, CommanderError } from "commander";
import { printable } from "./report.js";

/** Runs `allternit` with the given arguments and resolves with its exit code. */
export async function run(args: string[]): Promise<number> {
  const program = new Command("allternit")
    .description("Create, run, test, build, package and submit MCP Apps.")
    .exitOverride();
  try {
    await program.parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    console.error(printable(error instanceof Error ? error.message : String(error)));
    return 1;
  }
}
