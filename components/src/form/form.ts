import type { JsonObject, ToolResult } from "@allternit/apps-bridge";
import { adoptStyles, html, type CSSResultGroup, type PropertyDeclarations } from "lit";
import { BaseElement, bones, json } from "../base/base-element.js";
import { baseStyles } from "../base/base.styles.js";
import { errorText, resultProse } from "../base/content.js";
import { read } from "../base/fields.js";
import { commonStrings } from "../base/strings.js";
import { toneStyles } from "../base/tone.styles.js";
import { renderButton } from "../controls/button.js";
import { controlStyles } from "../controls/controls.styles.js";
import {
  feedbackStyles,
  HARMLESS_ANSWER,
  renderConfirmation,
  renderNotice,
  type Notice,
} from "../controls/feedback.js";
import { focusIn } from "../controls/focus.js";
import { confirmStrings } from "../controls/strings.js";
import { regionOf } from "../values/intl.js";
import { collect } from "./collect.js";
import { extensions, type FormContext } from "./context.js";
import { dateBoxStyles } from "./date-box.js";
import { Draft } from "./draft.js";
import { FIRST_INVALID, summarizeErrors } from "./errors.js";
import type { JsonSchema } from "./field.js";
import type { FieldOptions, FormFields } from "./fields.js";
import { formStyles } from "./form.styles.js";
import { inputStyles } from "./input.styles.js";
import { placeIssues } from "./issues.js";
import { isReply, renderChildren } from "./render-entry.js";
import { readSource, type Source } from "./source.js";
import { formStrings } from "./strings.js";
import { FormSubmitEvent, type SubmitResponse } from "./submit-event.js";

const strings = { ...commonStrings, ...confirmStrings, ...formStrings };

/** `sent` lasts until the next edit, so that the same values do not go twice. */
type Phase = "editing" | "confirming" | "pending" | "sent";

/**
 * A form built from a JSON Schema or from a list of fields. It needs no `allow-forms`.
 *
 * @tag allternit-form
 * @fires {FormSubmitEvent} allternit-submit - The values are valid. They are in `detail.values`.
 * @fires {FormOptionsEvent} allternit-options - The user typed `detail.search` to find an option of `detail.field`.
 * @csspart field - A control with its label and notes.
 * @csspart label - A field's label.
 * @csspart control - An input, a select or a text area.
 * @csspart hint - A field's description.
 * @csspart error - A field's error.
 * @csspart notice - How the submission ended.
 * @csspart confirmation - The question asked before submitting.
 * @csspart button - Any button.
 * @csspart submit - The submit button.
 */
export class AllternitForm extends BaseElement<FormFields, typeof strings> {
  static override styles: CSSResultGroup = [
    [baseStyles, toneStyles, controlStyles, feedbackStyles],
    [inputStyles, formStyles, dateBoxStyles],
  ];

  static override properties: PropertyDeclarations = {
    schema: json,
    options: json,
    confirm: { type: Boolean },
    repeats: { type: Boolean },
    idempotent: { type: Boolean },
    omitBlank: { type: Boolean, attribute: "omit-blank" },
  };

  /** The JSON Schema of an object. With it, `data` holds the starting values. */
  declare schema: JsonSchema | Record<string, unknown> | undefined;
  /** Turns each field that it names into a choice among the items. */
  declare options: Record<string, FieldOptions> | undefined;
  /** Asks the user to confirm before submitting. */
  declare confirm: boolean | undefined;
  /** Empties the form after each success, as a reply box does. */
  declare repeats: boolean | undefined;
  /** Sending twice does no harm, as with a search, so the form never asks before it sends again. */
  declare idempotent: boolean | undefined;
  /** Leaves out an optional field that the user empties, in place of clearing it. */
  declare omitBlank: boolean | undefined;

  protected readonly defaultStrings = strings;
  #draft = new Draft();
  #built: { schema?: string; data: unknown; setting: string; source: Source } | undefined;
  #phase: Phase = "editing";
  #notice: Notice | undefined;
  /** Whether the answer to the latest submission never came. */
  #lost = false;

  /** Whether the user has entered something that is not saved. */
  get dirty(): boolean {
    return !!this.#built && this.#draft.dirty;
  }

  /** What is entered now, unchecked. A field that cannot be read is left out. */
  get values(): JsonObject {
    return this.#built ? this.#collect(false) : {};
  }

  /** Discards what was typed, and goes back to the starting values. */
  reset(): void {
    this.#draft = new Draft();
    this.#built = undefined;
    this.#lost = false;
    this.#enter("editing");
  }

  /** Checks the fields and, if they are valid, fires `allternit-submit`. */
  submit(): void {
    if (this.#phase === "editing") this.#submit(!this.#question);
  }

  /** A field is about two and a half lines high, and the button one. */
  protected override renderSkeleton(): unknown {
    const count = Object.keys(this.schema?.properties ?? {}).length || 1;
    return bones(count * 2.5 + 1);
  }

  protected renderData(): unknown {
    if (!this.#build()) return undefined;
    const { root } = this.#draft;
    const context = this.#context;
    context.isReply = isReply(root, context);
    const onSubmit = (event: Event) => {
      event.preventDefault();
      this.submit();
    };
    return html`
      <form
        novalidate
        class=${context.isReply ? "reply" : ""}
        @submit=${onSubmit}
        @input=${() => this.#onInput()}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
      >
        ${renderChildren(root, "", context)}
        <div class="outcome">
          <div role="status">${renderNotice(this.#notice)}</div>
          ${this.#renderSubmit()}
        </div>
      </form>
    `;
  }

  get #context(): FormContext {
    const { text, fields, options } = this;
    const setting = {
      region: regionOf(this),
      choices: Object.keys(options ?? {}),
      nest: extensions.nested?.nest,
    };
    const redraw: FormContext["redraw"] = (target) => {
      this.requestUpdate();
      if (target) void focusIn(this, () => target() ?? undefined);
    };
    return { text, fields, options, setting, redraw };
  }

  /** What to ask before submitting, if anything. */
  get #question(): string | undefined {
    const { maybeSent, sendAgain, confirmQuestion } = this.text;
    if (this.#risksRepeat) return this.#lost ? maybeSent : sendAgain;
    return this.confirm ? confirmQuestion : undefined;
  }

  get #risksRepeat(): boolean {
    return !this.idempotent && (this.#lost || this.#draft.mayRepeat);
  }

  /** New data keeps what was typed. A different schema is a different form. */
  #build(): boolean {
    const { data } = this;
    const schema = JSON.stringify(this.schema);
    if (this.#built && this.#built.schema !== schema) this.reset();

    const built = this.#built;
    const { setting } = this.#context;
    const key = JSON.stringify(setting);
    const isNewData = !built || built.data !== data;
    if (!isNewData && built.setting === key) return true;

    const source = isNewData ? readSource(this.schema, data) : built.source;
    if (!source) return false;
    if (!built) {
      const added = Object.values(extensions).map(({ styles }) => styles);
      adoptStyles(this.shadowRoot!, [
        ...(this.constructor as typeof AllternitForm).elementStyles,
        ...added,
      ]);
    }
    this.#draft.fill(source.fields, setting, isNewData ? source.values : undefined);
    this.#built = { schema, data, setting: key, source };
    return true;
  }

  #renderSubmit(): unknown {
    const { text } = this;
    const label = this.#built!.source.submitLabel ?? text.submit;
    if (this.#phase === "confirming") {
      const confirmQuestion = this.#question ?? text.sendAgain;
      return renderConfirmation(label, { ...text, confirmQuestion }, (confirmed) => {
        this.#enter("editing", this.#notice);
        void focusIn(this, ".submit");
        if (confirmed) this.#submit(true);
      });
    }
    const off = this.#phase !== "editing";
    const content = this.#phase === "pending" ? text.sending : label;
    const look = this.#lost ? "submit" : "submit primary";
    return renderButton(content, () => this.submit(), { look, key: "submit", off });
  }

  /** What tells of a submission that may be repeated stays in sight through later edits. */
  #onInput(): void {
    Object.assign(this.#draft.root, { edited: true, touched: true });
    const stays = this.#notice?.tone !== "danger" && this.#risksRepeat;
    const phase = this.#phase === "pending" ? "pending" : "editing";
    const notice = stays ? this.#notice : undefined;
    if (phase !== this.#phase || notice !== this.#notice) this.#enter(phase, notice);
  }

  /** Without `allow-forms` no submit event fires, so Enter is handled here in every sandbox. */
  #onKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    const submits = event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey;
    if (submits || (event.repeat && event.target instanceof HTMLButtonElement))
      event.preventDefault();
    if (submits && !event.repeat) this.submit();
  }

  #enter(phase: Phase, notice?: Notice): void {
    this.#phase = phase;
    this.#notice = notice;
    this.requestUpdate();
  }

  #collect(marks: boolean): JsonObject {
    return collect(this.#draft.root, { marks, omitBlank: this.omitBlank }) as JsonObject;
  }

  /** Shows the entries' errors, or else `otherwise`. Tells whether there was anything to show. */
  #showErrors(otherwise?: string): boolean {
    const text = summarizeErrors(this.#draft.root, this.#context) || otherwise;
    if (!text) return false;
    this.#enter("editing", { tone: "danger", text });
    // By the time a slow answer comes, the user may be typing in the chat.
    void this.updateComplete.then(() => {
      if (document.hasFocus()) this.renderRoot.querySelector<HTMLElement>(FIRST_INVALID)?.focus();
    });
    return true;
  }

  #submit(confirmed: boolean): void {
    if (!this.#built) return;
    const values = this.#collect(true);
    if (this.#showErrors()) return;
    if (confirmed) {
      this.#enter("editing");
      // The listener may change its values, and the form needs them as they were shown.
      const respondWith = (response: SubmitResponse) => void this.#await(response, values);
      this.dispatchEvent(new FormSubmitEvent(structuredClone(values), respondWith));
    } else {
      this.#enter("confirming", this.#notice?.tone === "danger" ? undefined : this.#notice);
      void focusIn(this, HARMLESS_ANSWER);
    }
  }

  async #await(response: SubmitResponse, sent: JsonObject): Promise<void> {
    const draft = this.#draft;
    draft.send();
    this.#enter("pending");
    const [answer] = await Promise.allSettled([response]);
    // A reset, or a new schema, has made this another form.
    if (draft !== this.#draft) return;
    if (answer.status === "fulfilled") return this.#conclude(answer.value ?? undefined, sent);

    const isLost = read(answer.reason, "tone") === "warning";
    const text = errorText(answer.reason) || this.text.error;
    draft.settle(false);
    this.#lost ||= isLost;
    this.#enter("editing", { tone: isLost ? "warning" : "danger", text });
  }

  #conclude(result: ToolResult | undefined, sent: JsonObject): void {
    const draft = this.#draft;
    if (result?.isError) {
      draft.settle(false);
      placeIssues(result, draft.root, this.text);
      this.#showErrors(resultProse(result) || this.text.error);
      return;
    }
    this.#lost = false;
    if (this.repeats) draft.empty();
    else if (result) draft.save(sent, result.structuredContent);
    else draft.settle(true);
    const { touched, children } = draft.root;
    const isOpen = !result || touched || (this.repeats && !children.length);
    const notice =
      result && ({ tone: "success", text: resultProse(result) || this.text.done } as const);
    this.#enter(isOpen ? "editing" : "sent", notice);
  }
}
