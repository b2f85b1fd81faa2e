#!/usr/bin/env node
import { run } from "./program.js";

const exitCode = await run(process.argv.slice(2));
// The app's own timers and connections would keep the process alive. Pipes drain first.
process.stdout.write("", () => process.stderr.write("", () => process.exit(exitCode)));
