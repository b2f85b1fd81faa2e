import { resultData, type JsonObject } from "@allternit/apps-bridge";
import { sameJson } from "@allternit/apps-bridge/json";
import type { Call } from "../calls/call.js";
import { Mutation, type Outcome } from "../calls/mutation.js";
import { Observable } from "../calls/observable.js";
import { kitStrings } from "../kit/strings.js";
import type { CallOutcome, ToolCall } from "./types.js";

type State = Omit<ToolCall, "call">;

interface Failure {
  args: JsonObject;
  status: "failed" | "unknown";
  error: string;
}

function errorOf({ status, error }: Outcome): string {
  return status === "unknown" ? kitStrings.timedOut : error?.message || "The call failed.";
}

/**
 * The calls of one tool as state. A read replaces the one before. Writes that overlap count together,
 * so that a later one hides neither the wait for an earlier one nor its failure.
 */
export class Caller extends Observable<State> {
  readonly #mutation: Mutation;
  readonly #readOnly: boolean;
  #reading: AbortController | undefined;
  #calls = 0;
  /** The numbers of the calls whose answers are awaited. */
  readonly #running = new Set<number>();
  #failures: Failure[] = [];
  /** The latest data is kept, so that a View need not go blank during the next call. */
  #answer: Pick<State, "data" | "result"> = { data: undefined, result: undefined };
  /** The number of the call that it came from. */
  #held = 0;

  constructor(call: Call, readOnly: boolean) {
    const none = { progress: undefined, error: undefined, data: undefined, result: undefined };
    super({ status: "idle", pending: false, ...none });
    this.#readOnly = readOnly;
    this.#mutation = new Mutation(
      (args, options) => call(args, { ...options, signal: this.#reading?.signal }),
      !readOnly,
    );
    this.#mutation.subscribe(() => {
      // An ending is announced by `call`, together with its data.
      if (this.#mutation.state.status === "pending") this.#announce();
    });
  }

  readonly call = async (args: JsonObject = {}): Promise<CallOutcome> => {
    const number = ++this.#calls;
    if (this.#readOnly) {
      this.#reading?.abort();
      this.#reading = new AbortController();
      this.#running.clear();
    }
    this.#failures = this.#running.size
      ? this.#failures.filter((failure) => !sameJson(failure.args, args))
      : [];
    this.#running.add(number);
    const outcome = await this.#mutation.run(args);
    if (!this.#running.delete(number)) return { status: "replaced" };

    if (outcome.status !== "succeeded") {
      const failure = { status: outcome.status, error: errorOf(outcome) };
      this.#failures.push({ ...failure, args });
      this.#announce();
      return { ...failure, result: outcome.result };
    }
    const answer = { data: resultData(outcome.result), result: outcome.result };
    if (number > this.#held) [this.#held, this.#answer] = [number, answer];
    this.#announce();
    return { status: "succeeded", ...answer };
  };

  #announce(): void {
    const { state } = this.#mutation;
    const failures = this.#failures;
    const worst = failures.find(({ status }) => status === "unknown") ?? failures[0];
    const pending = this.#running.size > 0;
    this.set({
      status: pending ? "pending" : (worst?.status ?? "succeeded"),
      pending,
      progress: "progress" in state ? state.progress : undefined,
      error: worst && [...new Set(failures.map(({ error }) => error))].join(" "),
      ...this.#answer,
    });
  }
}
