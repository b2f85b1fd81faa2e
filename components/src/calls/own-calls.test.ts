import { afterEach, describe, expect, it, vi } from "vitest";
import { OwnCalls } from "./own-calls.js";

const data = (n) => ({ content: [], structuredContent: { n } });
const say = (text) => ({ content: [{ type: "text", text }] });

function harness() {
  const calls = new OwnCalls(() => new Promise((answer, fail) => (last = { answer, fail })));
  let last;
  const call = (args) => (calls.call("tool", args, {}).catch(() => {}), last);
  return { calls, call };
}

afterEach(() => vi.useRealTimers());

describe("OwnCalls", () => {
  it("knows an echo by its data, or else its text, even ahead of the reply", async () => {
    const { calls, call } = harness();
    const [first, second] = [call({ a: 1 }), call({ a: 2 })];
    const verdicts = [data(1), say("Done"), data(2), say("Other")].map((result) =>
      calls.isEcho({ a: 2 }, result),
    );
    second.answer(say("Done"));
    first.answer(data(1));
    expect(await Promise.all(verdicts)).toEqual([true, true, false, false]);
  });

  it("knows an echo whose keys the host has put in another order", async () => {
    const { calls, call } = harness();
    call({}).answer(data({ a: 1, b: 2 }));
    expect(await calls.isEcho({}, data({ b: 2, a: 1 }))).toBe(true);
  });

  it("knows that of an aborted call by the input, which may be a later call's", async () => {
    const { calls, call } = harness();
    call({ q: "a" }).fail(new Error("Aborted"));
    call({ q: "ab" }).answer(data(2));
    const verdicts = ["a", "ab", "other"].map((q) => calls.isEcho({ q }, data(1)));
    expect(await Promise.all(verdicts)).toEqual([true, true, false]);
  });

  it("forgets a call soon after its answer", async () => {
    vi.useFakeTimers();
    const { calls, call } = harness();
    call({}).answer(data(1));
    await vi.advanceTimersByTimeAsync(5000);
    expect(await calls.isEcho({}, data(1))).toBe(false);
  });
});
