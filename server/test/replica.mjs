// A server process on the built package. It reports to its parent, which may release its calls.
import { once } from "node:events";
import { appTool, defineApp, listen, view, z } from "@allternit/apps-server";

const card = view({
  uri: "ui://replica/card.html",
  name: "Card",
  kit: { tag: "allternit-detail" },
});

const whoami = appTool({
  name: "whoami",
  title: "Who am I",
  description: "Tell which process answers.",
  input: { echo: z.string().default(""), hold: z.boolean().default(false) },
  annotations: { readOnlyHint: true, destructiveHint: false },
  view: card,
  async handler({ echo, hold }) {
    if (hold) {
      process.send?.("holding");
      await once(process, "message");
      await new Promise((resolve) => process.send?.("released", resolve));
    }
    return { structuredContent: { pid: process.pid, echo } };
  },
});

const { url } = await listen(defineApp({ name: "Replica", tools: [whoami], views: [card] }), {
  port: 0,
});

process.on("message", (message) => {
  if (message !== "heap") return;
  globalThis.gc?.();
  // Finalizers run between the two collections, and free what each Request's signal held.
  setTimeout(() => {
    globalThis.gc?.();
    process.send?.(process.memoryUsage().heapUsed);
  }, 50);
});
process.on("disconnect", () => process.exit());
process.send?.(url);
