import {
  html,
  LitElement,
  type PropertyDeclaration,
  type PropertyDeclarations,
  type PropertyValues,
} from "lit";
import { abilities, abilityStyles } from "./abilities.js";
import type { Action, Note } from "./action.js";
import { adoptStyles } from "./adopt-styles.js";
import type { Status } from "./content.js";
import { emit } from "./emit.js";
import { HostController } from "./host-controller.js";
import { readyToDraw } from "./host.js";
import type { CommonStrings } from "./strings.js";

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

/**
 * What all elements share: the frame, the heading, the states, and the link to the tool result.
 *
 * @fires {MistakeEvent} allternit-error - The data does not suit the element. `detail.message` says why.
 * @slot header - Shown inside the frame, above the content.
 * @slot tools - Shown beside the heading.
 * @slot footer - Shown inside the frame, below the content.
 * @slot empty - Replaces the text of the empty state.
 * @csspart frame - The bordered surface.
 * @csspart toolbar - The heading and the controls beside it.
 * @csspart title - The heading.
 * @csspart state - The loading, empty, error or cancelled state.
 * @cssprop --vp-color-surface - The frame's background.
 * @cssprop --vp-color-text - Text.
 * @cssprop --vp-color-text-muted - Labels and secondary text.
 * @cssprop --vp-color-brand - Links, focus rings and the accent button.
 * @cssprop --vp-color-on-brand - Text on the accent button.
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
    actions: json,
    notes: { attribute: false },
    heading: {},
    from: {},
    path: {},
    status: {},
    message: {},
    frameless: { type: Boolean, reflect: true },
  };

  /** What to show. */
  declare data: unknown;
  /** Which parts of the data to show, and how. */
  declare fields: Fields | undefined;
  /** Replacements for the element's own text. */
  declare strings: Partial<Text> | undefined;
  /** What the user can do with the data. Each sends `allternit-action`. */
  declare actions: readonly Action[] | undefined;
  /** Children to show under the rows that they are about. */
  declare notes: readonly Note[] | undefined;
  /** Text shown above the data. */
  declare heading: string | undefined;
  /** With `"result"`, the element takes `data`, `status` and `message` from the tool result. */
  declare from: "result" | undefined;
  /** The dot path of the data inside the tool result. */
  declare path: string | undefined;
  /** Shows that state in place of the data. */
  declare status: Status | undefined;
  /** The reason for an error or a cancellation, or text to show when there is no data. */
  declare message: string | undefined;
  /** Leaves out the border and the background, for an element inside another frame. */
  declare frameless: boolean | undefined;

  protected abstract readonly defaultStrings: Text;
  /** The notes that this render has yet to place. */
  #unplaced = new Set<Note>();
  #mistake: string | undefined;

  constructor() {
    super();
    new HostController(this);
  }

  /** @internal */
  get text(): Text {
    return { ...this.defaultStrings, ...this.strings };
  }

  /** A panel's heading is shown by its tab. */
  protected get ownHeading(): string | undefined {
    return this.role === "tabpanel" ? undefined : this.heading;
  }

  /** Gives nothing when there is nothing to show. What it throws is shown as the error state. */
  protected abstract renderData(): unknown;

  /** What stands beside the heading, in every state. `filled` is whether the data is shown. */
  protected renderTools?(filled: boolean): unknown;

  /** Stands in for `heading`. */
  protected renderHeading?(filled: boolean): unknown;

  /** Holds the space of the data while it loads. Anything of the class `bone` pulses. */
  protected renderSkeleton(): unknown {
    return bones(3);
  }

  protected renderEmpty(): unknown {
    const text = this.message || html`<span class="muted">${this.text.empty}</span>`;
    return html`<slot name="empty"><bdi>${text}</bdi></slot>`;
  }

  /** The buttons for the element's object, if it has any. */
  protected renderActions(): unknown {
    return abilities.actions?.render(this, this.data);
  }

  /** The slots of a row's notes, if it has any. Notes that no row takes are shown last. */
  protected renderNotes(row: unknown): unknown {
    const notes = [...this.#unplaced].filter((note) => note.row === row);
    for (const note of notes) this.#unplaced.delete(note);
    return notes.length ? notes.map(renderSlot) : undefined;
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = super.createRenderRoot() as ShadowRoot;
    adoptStyles(this, abilityStyles);
    return root;
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (this.from && !this.hasUpdated) await readyToDraw();
    void super.scheduleUpdate();
  }

  protected override update(changed: PropertyValues): void {
    const before = this.#mistake;
    if (abilities.actions) abilities.actions.redraw(this.shadowRoot!, () => super.update(changed));
    else super.update(changed);
    const message = this.#mistake;
    if (message && message !== before)
      emit(this, "allternit-error", { tag: this.localName, message });
  }

  protected override render(): unknown {
    let { status, message } = this;
    let content: unknown;
    this.#mistake = undefined;
    this.#unplaced = new Set(this.notes);
    try {
      for (const name of (this.constructor as typeof LitElement).elementProperties.keys()) {
        const input = this[name as keyof this];
        if (input instanceof Error) throw input;
      }
      if (!status) content = this.renderData();
    } catch (error) {
      status = "error";
      message = this.#mistake = (error as Error).message;
      this.#unplaced = new Set(this.notes);
    }
    // Both live regions stay in the page, since one that arrives with its text is often not read.
    const state = content
      ? ""
      : html`<div part="state">${this.#renderState(status, message)}</div>`;
    const failed = status === "error";
    return html`
      <div part="frame" tabindex="-1">
        <slot name="header"></slot>
        ${this.#renderToolbar(!!content)}
        <div role="alert">${failed ? state : ""}</div>
        <div role="status">${failed ? "" : state}</div>
        ${content}
        <div class="foot">${[...this.#unplaced].map(renderSlot)}</div>
        <slot name="footer"></slot>
      </div>
    `;
  }

  #renderToolbar(filled: boolean): unknown {
    const heading = this.renderHeading?.(filled) ?? this.ownHeading;
    const tools = this.renderTools?.(filled);
    if (!heading && !tools && !this.querySelector(":scope > [slot=tools]")) return "";
    return html`
      <div part="toolbar">
        ${heading && html`<h2 part="title">${heading}</h2>`}${tools}<slot name="tools"></slot>
      </div>
    `;
  }

  #renderState(status: Status | undefined, message: string | undefined): unknown {
    if (!status) return this.renderEmpty();
    const title = this.text[status];
    return status === "loading"
      ? [this.renderSkeleton(), html`<span class="unseen">${title}</span>`]
      : html`<b>${title}</b>${message && html`<bdi>${message}</bdi>`}`;
  }
}

/** That many pieces of a skeleton. */
export function bones(count: number): unknown {
  return Array.from({ length: count }, () => html`<div class="bone"></div>`);
}

function renderSlot({ slot }: Note): unknown {
  return html`<slot name=${slot}></slot>`;
}
