import type { JsonObject } from "@allternit/apps-bridge";
import { sleep } from "./sleep.js";
import type { ViewSession } from "./view-session.js";

const PARTIAL_MS = 120;
const MOST_PARTIALS = 12;
const REPEATS = 3;

/** The arguments as a model would write them: key by key, and each string bit by bit. */
function partials(args: JsonObject): JsonObject[] {
  const entries = Object.entries(args);
  const steps = entries.flatMap(([key, value], index) => {
    const cuts =
      typeof value === "string"
        ? [1 / 3, 2 / 3].map((part) => value.slice(0, value.length * part))
        : [];
    return [...cuts, value].map((cut) =>
      Object.fromEntries([...entries.slice(0, index), [key, cut]]),
    );
  });
  return [{}, ...steps].slice(0, MOST_PARTIALS);
}

/** Gives a View its call's input and ending, with whichever habits of other hosts are switched on. */
export async function deliver(session: ViewSession): Promise<void> {
  const { call } = session;
  const { streamInput, stripData, repeatNotifications } = session.bench.settings;
  const sent: [string, object][] = [];
  const notify = (name: string, params: object): void => {
    sent.push([name, params]);
    session.notify(name, params);
  };

  for (const args of streamInput ? partials(call.args) : []) {
    session.notify("tool-input-partial", { arguments: args });
    await sleep(PARTIAL_MS);
  }
  if (call.outcome !== "denied") notify("tool-input", { arguments: call.args });

  const { result, cancelled } = await call.ended;
  if (result) {
    const whole = session.withinLimit(result);
    notify("tool-result", stripData ? { content: whole.content, isError: whole.isError } : whole);
  } else notify("tool-cancelled", { reason: cancelled });

  for (let round = 0; repeatNotifications && round < REPEATS; round++) {
    await sleep(PARTIAL_MS);
    session.notify("host-context-changed", session.context);
    for (const [name, params] of sent) session.notify(name, params);
  }
}
