import type { CallOptions, JsonObject, ToolResult } from "@allternit/apps-bridge";
import { sameJson } from "@allternit/apps-bridge/json";

/** How long after a call has ended its echo may still come. */
const ECHO_WAIT_MS = 5000;

type CallTool = (name: string, args: JsonObject, options: CallOptions) => Promise<ToolResult>;

interface Recent {
  args: JsonObject;
  /** Gives nothing if the call was aborted, or its answer lost. */
  answer: Promise<ToolResult | undefined>;
}

/**
 * The calls that a View makes itself. A host may announce these as it does the model's, with
 * `tool-input` and `tool-result`, and neither names its call: an echo is known only by its content.
 */
export class OwnCalls {
  /** Whether there has been any. */
  made = false;
  readonly #callTool: CallTool;
  readonly #recent = new Set<Recent>();

  constructor(callTool: CallTool) {
    this.#callTool = callTool;
  }

  call(name: string, args: JsonObject, options: CallOptions): Promise<ToolResult> {
    const reply = this.#callTool(name, args, options);
    const recent = { args, answer: reply.catch(() => undefined) };
    this.made = true;
    this.#recent.add(recent);
    void recent.answer.then(() => setTimeout(() => this.#recent.delete(recent), ECHO_WAIT_MS));
    return reply;
  }

  /** An echo may come ahead of the reply, so this waits for the calls in flight. */
  async isEcho(
    input: JsonObject | undefined,
    { content, structuredContent }: ToolResult,
  ): Promise<boolean> {
    // Copied, since a call may be forgotten while another is awaited.
    const recent = [...this.#recent];
    let isAnyUnanswered = false;
    for (const { answer } of recent) {
      const own = await answer;
      if (!own) isAnyUnanswered = true;
      else if (
        structuredContent
          ? sameJson(own.structuredContent, structuredContent)
          : sameJson(own.content, content)
      )
        return true;
    }
    // The result of a call that was given up may follow the input of any later one.
    return isAnyUnanswered && recent.some(({ args }) => sameJson(args, input));
  }
}
