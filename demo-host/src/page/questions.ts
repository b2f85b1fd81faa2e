import type { JsonObject } from "@allternit/apps-bridge";
import type { HostedTool } from "../api.js";

export interface Question {
  title: string;
  /** Label and value. Rows without a value are left out. */
  rows: [string, string | undefined][];
  confirm: string;
  simulated?: boolean;
}

export interface OpenQuestion extends Question {
  answer: (allowed: boolean) => void;
}

export const confirmCall = ({ definition }: HostedTool, args: JsonObject = {}): Question => ({
  title: `Run ${definition.title ?? definition.name}?`,
  rows: Object.entries({
    Tool: `${definition.name}, which may change data`,
    Arguments: JSON.stringify(args, null, 2),
  }),
  confirm: "Run",
});

/** What the user is being asked, one sheet at a time. */
export class Questions {
  readonly #waiting = new Set<OpenQuestion>();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get current(): OpenQuestion | undefined {
    return this.#waiting.values().next().value;
  }

  /** An abort withdraws the question, which then counts as declined. */
  ask(question: Question, signal?: AbortSignal): Promise<boolean> {
    return new Promise((resolve) => {
      const open: OpenQuestion = {
        ...question,
        answer: (allowed) => {
          this.#waiting.delete(open);
          this.#changed();
          resolve(allowed);
        },
      };
      signal?.addEventListener("abort", () => open.answer(false));
      this.#waiting.add(open);
      this.#changed();
    });
  }
}
