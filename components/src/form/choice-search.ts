import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { emit } from "../base/emit.js";
import { fillHoles } from "../base/strings.js";
import { renderButton } from "../controls/button.js";
import { CROSS, renderIcon } from "../controls/icons.js";
import { choose, chosenIn, isSame, stateOf } from "./choice-state.js";
import type { FormContext, Slot } from "./context.js";
import { isOptional, type Option } from "./field.js";
import type { FieldOptions } from "./fields.js";
import { isLocked } from "./render-entry.js";

/** The results are part of the page, which must not grow without end. Typing narrows them. */
const MOST_RESULTS = 8;

/** A search box with its results below it, in the flow of the page: a frame would clip a popover. */
export function renderSearch({ entry, id, name }: Slot, options: FieldOptions, form: FormContext) {
  const state = stateOf(entry);
  const { text } = form;
  const { items, loading, error } = options;
  const chosen = chosenIn(entry, options);
  const results = state.open ? items.slice(0, MOST_RESULTS) : [];
  const active = results.findIndex(({ value }) => value === state.active);
  const boxNear = (target: EventTarget | null) =>
    (target as Element).closest(".choice")!.querySelector("input")!;

  const toggle = (open: boolean) => {
    Object.assign(state, { open, active: undefined });
    form.redraw();
  };
  const search = (box: HTMLInputElement) => {
    // Typed text is not a value, so the form is not sent while there is any.
    state.search = box.value;
    entry.control!.setCustomValidity(box.value.trim());
    emit(box, "allternit-options", { field: entry.field.path, search: box.value.trim() });
  };
  const close = (box: HTMLInputElement) => {
    toggle(false);
    if (!box.value) return;
    box.value = "";
    search(box);
  };
  const pick = (box: HTMLInputElement, option: Option, on?: boolean) => {
    choose(entry, options, option, on);
    close(box);
    box.parentElement!.dispatchEvent(new Event("input", { bubbles: true }));
    box.focus();
  };
  const onInput = ({ target }: Event) => {
    toggle(true);
    search(boxNear(target));
  };
  const onKey = (event: KeyboardEvent) => {
    const { key, target, isComposing } = event;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (key === "Tab") toggle(false);
    if (isComposing || !(step ?? (state.open && /^(Enter|Escape)$/.test(key)))) return;
    event.preventDefault();
    event.stopPropagation();
    // While it loads, the results are those of the search before, and a quick typist does not look.
    const current = loading ? [] : items.slice(0, MOST_RESULTS);
    const meant = state.search?.trim() && current.length === 1 ? current[0] : current[active];
    if (step) {
      toggle(true);
      const next = active < 0 && step < 0 ? -1 : active + step;
      state.active = current.at(next % current.length)?.value;
    } else if (key === "Escape") close(boxNear(target));
    else if (meant) pick(boxNear(target), meant);
  };
  // Closing at once would move whatever is being pressed from under the pointer.
  const onBlur = ({ target }: Event) => {
    const closeIfLeft = () => boxNear(target).matches(":focus") || toggle(false);
    if (state.open) addEventListener("click", closeIfLeft, { once: true });
  };

  const locked = isLocked(entry);
  const chips = chosen.map((option) => {
    const remove = (button: Element) => pick(boxNear(button), option, false);
    const action = fillHoles(text.remove, () => option.label);
    const button = renderButton(renderIcon(CROSS), remove, { look: "quiet", name: action });
    return html`<span class="chip"><bdi>${option.label}</bdi>${locked ? "" : button}</span>`;
  });
  const rows = results.map(
    (option, index) => html`
      <div
        role="option"
        id="${id}:${index}"
        class=${index === active ? "active" : ""}
        aria-selected=${chosen.some(({ value }) => isSame(value, option.value))}
        @mousedown=${(event: Event) => event.preventDefault()}
        @click=${({ target }: Event) => pick(boxNear(target), option)}
      >
        <bdi>${option.label}</bdi>
      </div>
    `,
  );
  const partly = items.length > MOST_RESULTS ? text.moreOptions : "";
  const status = loading ? text.loading : error ? "" : items.length ? partly : text.noOptions;
  return html`
    <div class="box chips">
      <span id="${id}:chosen">${chips}</span>
      <input
        part="control"
        role="combobox"
        id=${id}
        name=${name}
        .value=${live(state.search ?? "")}
        autocomplete="off"
        placeholder=${locked ? "" : text.searchOptions}
        aria-autocomplete="list"
        aria-expanded=${rows.length > 0}
        aria-controls="${id}:results"
        aria-activedescendant=${active < 0 ? nothing : `${id}:${active}`}
        aria-describedby="${id}:chosen ${id}:notes"
        aria-required=${!isOptional(entry.field)}
        aria-invalid=${entry.error ? "true" : nothing}
        ?disabled=${locked}
        @click=${() => toggle(true)}
        @input=${onInput}
        @keydown=${onKey}
        @blur=${onBlur}
      />
    </div>
    <div
      role="listbox"
      id="${id}:results"
      aria-labelledby="${id}:label"
      aria-busy=${!!loading}
      ?hidden=${!rows.length}
    >
      ${rows}
    </div>
    <div role="status" class="notes muted">
      ${state.open && status ? html`<p>${status}</p>` : ""}
    </div>
  `;
}
