import { html, LitElement, type PropertyDeclaration, type PropertyDeclarations } from "lit";
import type { Status } from "./content.js";
import { HostController } from "./host-controller.js";
import { afterHandshake } from "./host.js";
import type { CommonStrings, Strings } from "./strings.js";

/** A JSON attribute. Lit's own converter turns a typing mistake into a silent `null`. */
export const json: PropertyDeclaration = {
  converter(text) {
    try {
      return JSON.parse(text ?? "null") as unknown;
    } catch (error) {
      return new SyntaxError(`An attribute is not valid JSON: ${(error as Error).message}`);
    }
  },
};

/** What a kit View draws inside an element. */
export interface Extras {
  header(): unknown;
  footer(): unknown;
  /** A row's buttons. Without any, it gives nothing. */
  actions(row: unknown): unknown;
  /** Shown across a row's whole width, if there is anything. */
  below(row: unknown): unknown;
}

/**
 * What the five elements share: the frame, the states, and the link to the tool result.
 *
 * @slot header - Shown inside the frame, above the content.
 * @slot footer - Shown inside the frame, below the content.
 * @slot empty - Replaces the text of the empty state.
 * @csspart frame - The bordered surface.
 * @csspart state - The loading, empty, error or cancelled state.
 * @cssprop --vp-color-surface - The frame's background.
 * @cssprop --vp-color-text - Text.
 * @cssprop --vp-color-text-muted - Labels and secondary text.
 * @cssprop --vp-color-brand - Links, focus rings and the submit button.
 * @cssprop --vp-color-on-brand - Text on the submit button.
 * @cssprop --vp-color-border - Hairlines.
 * @cssprop --vp-color-fill - Skeletons, and controls under the pointer.
 * @cssprop --vp-color-danger - Errors and destructive actions.
 * @cssprop --vp-color-success - Success notices and badges.
 * @cssprop --vp-color-warning - Warning notices and badges.
 * @cssprop --vp-color-scheme - `light` or `dark`, where it differs from the page's.
 * @cssprop --vp-radius-card - The frame's corners.
 * @cssprop --vp-spacing-sm - Gaps between related things.
 * @cssprop --vp-spacing-md - The frame's padding.
 * @cssprop --vp-font-body - The font family.
 */
export abstract class BaseElement<Fields, Text extends CommonStrings> extends LitElement {
  static override properties: PropertyDeclarations = {
    data: json,
    fields: json,
    strings: json,
    from: {},
    path: {},
    status: {},
    message: {},
  };

  /** What to show. */
  declare data: unknown;
  /** Which parts of the data to show, and how. */
  declare fields: Fields | undefined;
  /** Replacements for the element's own text. */
  declare strings: Partial<Strings> | undefined;
  /** With `"result"`, the element takes `data`, `status` and `message` from the tool result. */
  declare from: "result" | undefined;
  /** The dot path of the data inside the tool result. */
  declare path: string | undefined;
  /** Shows that state in place of the data. */
  declare status: Status | undefined;
  /** The reason for an error or a cancellation, or text to show when there is no data. */
  declare message: string | undefined;
  /** @internal */
  declare extras: Extras | undefined;

  protected abstract readonly defaultStrings: Text;

  constructor() {
    super();
    new HostController(this);
  }

  /** @internal */
  get text(): Text {
    return { ...this.defaultStrings, ...this.strings };
  }

  /** Gives nothing when there is nothing to show. What it throws is shown as the error state. */
  protected abstract renderData(): unknown;

  protected renderEmpty(): unknown {
    const text = this.message || html`<span class="muted">${this.text.empty}</span>`;
    return html`<slot name="empty"><bdi>${text}</bdi></slot>`;
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (this.from && !this.hasUpdated) await afterHandshake();
    void super.scheduleUpdate();
  }

  protected override render(): unknown {
    let { status, message } = this;
    let content: unknown;
    try {
      for (const input of [this.data, this.fields, this.strings])
        if (input instanceof Error) throw input;
      if (!status) content = this.renderData();
    } catch (error) {
      status = "error";
      message = (error as Error).message;
    }
    // Both live regions stay in the page, since one that arrives with its text is often not read.
    const state = content
      ? ""
      : html`<div part="state">${this.#renderState(status, message)}</div>`;
    const failed = status === "error";
    return html`
      <div part="frame" tabindex="-1">
        <slot name="header">${this.extras?.header()}</slot>
        <div role="alert">${failed ? state : ""}</div>
        <div role="status">${failed ? "" : state}</div>
        ${content}
        <slot name="footer">${this.extras?.footer()}</slot>
      </div>
    `;
  }

  #renderState(status: Status | undefined, message: string | undefined): unknown {
    if (!status) return this.renderEmpty();
    const title = this.text[status];
    if (status !== "loading") return html`<b>${title}</b>${message && html`<bdi>${message}</bdi>`}`;
    const bone = html`<div class="bone"></div>`;
    return [bone, bone, bone, html`<span class="unseen">${title}</span>`];
  }
}
