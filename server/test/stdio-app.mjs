// A server process on standard input and output, whose one call ends only after SIGTERM.
import { once } from "node:events";
import { appTool, defineApp, listenStdio } from "@allternit/apps-server";

const transfer = appTool({
  name: "transfer",
  title: "Transfer",
  description: "Debit, wait and credit.",
  annotations: { readOnlyHint: false, destructiveHint: false },
  async handler(_, { progress }) {
    const terminated = once(process, "SIGTERM");
    console.log("Debited");
    process.stdout.write("Waiting");
    progress(1);
    await terminated;
    await new Promise((resolve) => setTimeout(resolve, 100));
    return { content: [{ type: "text", text: "credited" }] };
  },
});

const extend = (server) => server.registerPrompt("pay", {}, () => ({ messages: [] }));

const app = defineApp({ name: "Bank", tools: [transfer], extend });

if (process.argv.includes("--again")) {
  await (await listenStdio(app)).close();
  console.log("Closed");
}
await listenStdio(app);
