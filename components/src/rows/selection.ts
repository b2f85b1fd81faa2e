import { css, html } from "lit";
import { emit } from "../base/emit.js";
import { fillHoles } from "../base/strings.js";
import { appliesTo } from "../controls/actions.js";
import { renderButton } from "../controls/button.js";
import type { RowsHost } from "./held-rows.js";
import { rowKey, rowName } from "./row-key.js";
import { selectionStrings } from "./selection-strings.js";

/** The rows that are ticked, and the bulk actions on them. */
export class Selection {
  readonly #element: RowsHost;
  #rows = new Set<unknown>();

  constructor(element: RowsHost) {
    this.#element = element;
  }

  clear(): void {
    this.#set([...this.#rows], false);
  }

  /** Keeps the rows that are still there, so that an action never reaches one that has gone. */
  carryTo(rows: readonly unknown[]): void {
    if (!this.#rows.size) return;
    const keys = new Set([...this.#rows].map(rowKey));
    const kept = rows.filter((row) => keys.has(rowKey(row)));
    // Where rows cannot be told apart, more would be ticked than the user chose.
    this.#rows = new Set(new Set(kept.map(rowKey)).size < kept.length ? [] : kept);
  }

  renderRowBox(row: unknown): unknown {
    return (
      this.#element.bulk &&
      this.#renderBox(
        [row],
        fillHoles(this.#text.select, () => rowName(row)),
      )
    );
  }

  renderPageBox(rows: readonly unknown[]): unknown {
    return this.#renderBox(rows, this.#text.selectPage);
  }

  #renderBox(rows: readonly unknown[], name: string): unknown {
    const count = rows.filter((row) => this.#rows.has(row)).length;
    const all = count > 0 && count === rows.length;
    const toggle = (event: Event) => {
      // Lit would not write a value that it believes the box has already.
      (event.target as HTMLInputElement).checked = all;
      this.#set(rows, !all);
    };
    return html`<label class="tick"
      ><input
        type="checkbox"
        aria-label=${name}
        .checked=${all}
        .indeterminate=${count > 0 && !all}
        @change=${toggle}
    /></label>`;
  }

  /** Each button counts the ticked rows that its action applies to. */
  renderActions(): unknown {
    const { bulk = [] } = this.#element;
    const { size } = this.#rows;
    const buttons = bulk.map((action, index) => {
      const rows = [...this.#rows].filter(
        (row) => appliesTo(action, row) && !action.disabled?.(row),
      );
      const run = () => emit(this.#element, "allternit-bulk", { index, rows });
      const look = action.danger ? "danger" : "";
      const options = { look, off: !rows.length, key: `bulk\n${index}` };
      return renderButton(`${action.label} (${rows.length})`, run, options);
    });
    return size
      ? html`<div part="bulk" class="actions">
          <b>${fillHoles(this.#text.selected, () => size)}</b>${buttons}
        </div>`
      : "";
  }

  get #text(): typeof selectionStrings {
    return { ...selectionStrings, ...this.#element.strings };
  }

  #set(rows: readonly unknown[], ticked: boolean): void {
    for (const row of rows) this.#rows[ticked ? "add" : "delete"](row);
    this.#element.requestUpdate();
  }
}

export const selectionStyles = css`
  [part="bulk"] {
    align-items: center;

    + .actions {
      margin-inline-start: auto;
    }
  }

  .tick {
    display: grid;
    margin: -8px;
    padding: 8px;
    cursor: pointer;

    input {
      width: 16px;
      height: 16px;
      accent-color: var(--_brand);
    }
  }

  .ticks {
    width: 0;
  }

  @container (width < 1em) {
    table.stacks tr:has(.ticks) {
      position: relative;
      padding-inline-start: calc(var(--_md) + 28px);

      > .ticks {
        position: absolute;
        inset-inline-start: var(--_md);
        top: 10px;
      }

      &:not([part]) > .ticks {
        top: 8px;
      }
    }
  }
`;
