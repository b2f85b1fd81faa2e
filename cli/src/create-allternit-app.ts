#!/usr/bin/env node
import { Command } from "commander";
import { declareCreate } from "./create-program.js";
import { runProgram } from "./run-program.js";

const program = declareCreate(new Command("create-allternit-app"));
process.exitCode = await runProgram(program, process.argv.slice(2));
