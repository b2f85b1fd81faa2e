import { fileURLToPath } from "node:url";
import { findProject } from "../app/project.js";
import { relayStdio } from "../runtime/relay-stdio.js";

export interface StdioOptions {
  /** This is the app's process, which the command started. */
  relayed?: boolean;
}

export async function stdio(entry: string | undefined, { relayed }: StdioOptions): Promise<number> {
  const project = findProject(entry);
  if (!relayed) {
    const command = fileURLToPath(import.meta.resolve("../allternit.js"));
    return relayStdio([command, "stdio", "--relayed", project.entry]);
  }
  const { openLoader } = await import("../app/loader.js");
  const { serveStdio } = await import("../runtime/stdio.js");
  const loader = await openLoader(project);
  try {
    await serveStdio(await loader.load());
  } finally {
    await loader.close();
  }
  return 0;
}
