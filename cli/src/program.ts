import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { declareCreate } from "./create-program.js";
import { DEFAULT_API } from "./directory/default-api.js";
import { lazily, runProgram } from "./run-program.js";

const ENTRY = "the module that exports the app (default: server.ts or .js, here or in src/)";
const JSON_HELP = "print the result as JSON";

/** Runs `allternit` with the given arguments and resolves with its exit code. */
export function run(args: string[]): Promise<number> {
  const program = new Command("allternit")
    .description("Create, run, test, build, package and submit MCP Apps.")
    .version(manifest.version);

  declareCreate(program.command("create"));

  program
    .command("dev")
    .description("serve the app and a demo host, and reload on save")
    .argument("[entry]", ENTRY)
    .option("--port <port>", "the MCP port (default: PORT, or 3000); with --url, the demo host's")
    .option("--url <url>", "start only the demo host, for the MCP server at this URL")
    .addOption(header("--url"))
    .action(lazily(async () => (await import("./commands/dev.js")).dev));

  program
    .command("stdio")
    .description("run the app over stdio, for a desktop host")
    .argument("[entry]", ENTRY)
    .addOption(new Option("--relayed").hideHelp())
    .action(lazily(async () => (await import("./commands/stdio.js")).stdio));

  program
    .command("test")
    .description("apply the review rules, and check what an MCP client sees")
    .argument("[entry]", ENTRY)
    .option("--url <url>", "test the MCP server at this URL, whatever it is built with")
    .addOption(header("--url"))
    .option("--strict", "fail on warnings too")
    .option("--render", "also open each View in a browser, and save screenshots")
    .addOption(
      repeatable(
        "--profile <name>",
        "with --render, the host to imitate, such as claude, or all",
        "minimal",
      ),
    )
    .option("--json", JSON_HELP)
    .action(lazily(async () => (await import("./commands/test.js")).test));

  program
    .command("build")
    .description("bundle the app into one file that plain node runs")
    .argument("[entry]", ENTRY)
    .option("--out <path>", "a folder, or a file ending .js or .mjs", "dist")
    .option("--stdio", "bundle it for desktop hosts, as stdio.js")
    .addOption(repeatable("--external <package>", "leave a package out", "those with native code"))
    .option("--json", JSON_HELP)
    .action(lazily(async () => (await import("./commands/build.js")).build));

  program
    .command("package")
    .description("write the plugin zip")
    .argument("[entry]", ENTRY)
    .requiredOption("--url <url>", "the app's public https MCP URL")
    .option("--out <path>", "a folder, or a file ending .zip", ".")
    .option("--json", JSON_HELP)
    .action(lazily(async () => (await import("./commands/package.js")).packageApp));

  withApi(program.command("domain"))
    .description("prove to the directory that a host is yours")
    .argument("<host>", "the host of the app's MCP URL")
    .option("--check", "ask the directory to fetch the challenge, in place of issuing one")
    .option("--json", JSON_HELP)
    .action(lazily(async () => (await import("./commands/domain.js")).domain));

  withApi(program.command("submit"))
    .description("send the plugin zip and its listing for review")
    .argument("[zip]", "the plugin zip (default: the one that allternit package wrote here)")
    .option("--submission <file>", "the listing", "allternit.submission.json")
    .option("--app-id <id>", "submit a new version of this app")
    .option("--dry-run", "check everything and show the request, but send nothing")
    .option("--no-scan", "send no snapshot of the tools and Views")
    .addOption(header("a scan of the deployed server"))
    .option("--json", JSON_HELP)
    .action(lazily(async () => (await import("./commands/submit.js")).submit));

  const look = program.command("look").description("check and build look packs");
  withTokenSource(look.command("check"))
    .description("validate design tokens, and check their contrast")
    .action(lazily(async () => (await import("./commands/look.js")).lookCheck));
  withTokenSource(look.command("build"))
    .description("write design tokens as CSS, as a look pack and in other formats")
    .option("--out <folder>", "where to write (default: look)")
    .addOption(
      repeatable("--format <name>", "css, json or a Style Dictionary format", "css and json"),
    )
    .action(lazily(async () => (await import("./commands/look.js")).lookBuild));

  program
    .command("port")
    .description("report what a View written for ChatGPT or MCP-UI uses, and shim it")
    .argument("<view.html>", "the View")
    .option("--out <file>", "write the shimmed page here")
    .addOption(
      new Option("--color-scheme <scheme>", "the colour scheme that the View was made for").choices(
        ["light", "dark", "auto"],
      ),
    )
    .option("--json", JSON_HELP)
    .action(lazily(async () => (await import("./commands/port.js")).port));

  return runProgram(program, args);
}

function repeatable(flags: string, description: string, byDefault = "none"): Option {
  return new Option(flags, `${description}; repeatable`)
    .default([], byDefault)
    .argParser((value, earlier: string[]) => [...earlier, value]);
}

function header(purpose: string): Option {
  return repeatable("--header <header>", `"Name: value", to send with ${purpose}`);
}

function withApi(command: Command): Command {
  return command
    .addOption(new Option("--token <token>", "your API token").env("ALLTERNIT_TOKEN"))
    .addOption(
      new Option("--api <url>", "the Allternit API").env("ALLTERNIT_API_URL").default(DEFAULT_API),
    );
}

function withTokenSource(command: Command): Command {
  return command
    .argument(
      "<source>",
      "a file, folder or glob of DTCG, Tokens Studio, Figma or Style Dictionary tokens",
    )
    .addOption(repeatable("--role <role=token>", "point one of the kit's names at a token"))
    .addOption(
      repeatable("--input <modifier=context>", "choose a theme, a mode or a resolver's context"),
    )
    .option("--json", JSON_HELP);
}
