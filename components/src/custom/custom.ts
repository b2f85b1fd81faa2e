import { html, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from "lit";
import type { Action, ActionEvent } from "../base/action.js";
import { BaseElement } from "../base/base-element.js";
import { baseStyles } from "../base/base.styles.js";
import { holds } from "../base/conditions.js";
import { errorText } from "../base/content.js";
import { fieldOf } from "../base/fields.js";
import { commonStrings, type CommonStrings } from "../base/strings.js";
import { loadErrors, runAs, watchErrors } from "./blame.js";
import { customStyles } from "./custom.styles.js";
import { originalsIn } from "./originals.js";

type OwnElement = HTMLElement & { updateComplete?: Promise<unknown> };

/** The user's element cannot be asked to judge `when`, so `disabled` does. */
function withConditions(action: Action, original: (row: unknown) => unknown): Action {
  const applies = (row: unknown) => holds(action.when, (field) => fieldOf(row, field));
  return { ...action, disabled: (row) => !applies(row) || !!action.disabled?.(original(row)) };
}

/**
 * Holds a block of the user's own. It gives that element the heading, states and notes that ours
 * have, and shows its failure in its place, so that the rest of the screen works.
 */
export class CustomBlock extends BaseElement<unknown, CommonStrings> {
  static override styles: CSSResultGroup = [baseStyles, customStyles];
  static override properties: PropertyDeclarations = { tag: {} };

  /** The user's tag, which is also the name of its script in stack traces. */
  declare tag: string;

  protected readonly defaultStrings = commonStrings;
  /** The element has a shadow root to itself, so that its styles reach nothing else. */
  readonly #holder = document.createElement("div");
  readonly #root = this.#holder.attachShadow({ mode: "open" });
  #element: OwnElement | undefined;
  /** What the element's properties were last made from. */
  #given: Record<string, unknown> = {};
  #originals = originalsIn(undefined);
  readonly #original = (row: unknown) => this.#originals(row);
  #failure: string | undefined;
  #unwatch: (() => void) | undefined;

  constructor() {
    super();
    this.#root.addEventListener("allternit-action", this.#checkAction as EventListener, true);
    // After a confirmation the kit focuses what had the focus by its key, which to it is the holder.
    this.#holder.dataset.key = "own";
    let last: HTMLElement | undefined;
    this.#root.addEventListener(
      "focusout",
      (event) => (last = event.composedPath()[0] as HTMLElement),
    );
    this.#holder.focus = (options) =>
      (last?.isConnected ? last : this.#holder.closest<HTMLElement>("[part=frame]"))?.focus(
        options,
      );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#unwatch = watchErrors(this.tag, this.#fail);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unwatch?.();
  }

  /** The element's script has run by now, but may define it later. */
  protected override firstUpdated(): void {
    void customElements.whenDefined(this.tag).then(() => this.requestUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("data")) this.#originals = originalsIn(this.data);
    // Other data may suit it, so a new element gets a try.
    if (changed.has("data") && this.#failure !== undefined) {
      this.#element?.remove();
      this.#element = this.#failure = undefined;
      this.#given = {};
    }
  }

  protected renderData(): unknown {
    const { tag } = this;
    if (loadErrors.has(tag))
      throw new Error(`The script of <${tag}> failed: ${String(loadErrors.get(tag))}`);
    if (this.#failure !== undefined) throw new Error(`<${tag}> failed: ${this.#failure}`);
    if (!customElements.get(tag))
      throw new Error(
        `The block's script did not define <${tag}>. Call customElements.define("${tag}", …) in it at once: the page has already loaded, so do not wait for DOMContentLoaded or load.`,
      );
    return this.data === undefined ? undefined : html`<div class="own">${this.#holder}</div>`;
  }

  protected override updated(): void {
    if (this.#holder.isConnected && customElements.get(this.tag))
      runAs(this.#fail, () => this.#feed());
  }

  #feed(): void {
    // `createElement` would keep what the constructor throws from us.
    const element: OwnElement = (this.#element ??= new (customElements.get(this.tag)!)());
    // `data` goes last, for an element that draws in its setter.
    const values = {
      fields: this.fields ?? {},
      actions: this.actions?.map((action) => withConditions(action, this.#original)) ?? [],
      data: this.data,
    };
    for (const name of ["fields", "actions", "data"] as const) {
      if (name in this.#given && this.#given[name] === this[name]) continue;
      this.#given[name] = this[name];
      Object.assign(element, { [name]: values[name] });
    }
    if (!element.isConnected) this.#root.append(element);
    // A Lit element says which instance failed, where a stack trace names only the script.
    element.updateComplete?.catch((error: unknown) =>
      runAs(this.#fail, () => {
        throw error;
      }),
    );
  }

  /** An event that the kit would not hear, or could not place, would be a button that does nothing. */
  readonly #checkAction = (event: ActionEvent): void => {
    const count = this.actions?.length ?? 0;
    const { index } = (event.detail as ActionEvent["detail"] | null) ?? { index: NaN };
    if (event.bubbles && event.composed && this.actions?.[index]) {
      Reflect.set(event.detail, "row", this.#original(event.detail.row));
      return;
    }
    event.stopPropagation();
    this.#fail(
      `allternit-action needs bubbles, composed, and a detail.index into the block's actions, of which there are ${count}.`,
    );
  };

  readonly #fail = (error: unknown): void => {
    this.#failure ??= errorText(error);
    this.requestUpdate();
  };
}
