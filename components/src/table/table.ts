import { html, nothing, type CSSResultGroup } from "lit";
import { baseStyles } from "../base/base.styles.js";
import { isBlank, isRecord, own, read, type TableFields } from "../base/fields.js";
import { expectFields, mismatch } from "../base/mismatch.js";
import { controlStyles } from "../controls/controls.styles.js";
import { RowsElement } from "../rows/rows-element.js";
import { rowsStyles } from "../rows/rows.styles.js";
import { formatStyles } from "../values/formatted.js";
import { allKeys } from "../values/summary.js";
import { isLong } from "../values/value-element.js";
import { tableStyles } from "./table.styles.js";

/** How many rows are looked at to tell whether a column holds numbers. */
const SAMPLE = 200;

interface Column {
  field: string;
  label: string;
  numeric: boolean;
}

interface Layout {
  fields: readonly string[];
  columns: Column[];
}

/**
 * An array of objects, as a table that sorts, filters and pages.
 *
 * @tag allternit-table
 * @csspart header - A column's header.
 * @csspart cell - A cell.
 */
export class AllternitTable extends RowsElement<TableFields, Layout> {
  static override styles: CSSResultGroup = [
    baseStyles,
    formatStyles,
    controlStyles,
    rowsStyles,
    tableStyles,
  ];

  protected layOut(data: unknown): Layout {
    if (!Array.isArray(data) || !data.some(isRecord)) {
      throw mismatch("an array of objects", data);
    }
    const fields = this.fields?.columns ?? allKeys(data);
    expectFields(data, this.fields?.columns ?? []);
    const columns = fields.map((field) => ({
      field,
      label: this.labelOf(field),
      numeric: this.#isNumeric(data, field),
    }));
    return { fields, columns };
  }

  protected renderRows(rows: unknown[], { columns }: Layout): unknown {
    const actionsHeader =
      this.extras?.actions(rows[0]) &&
      html`<th class="controls"><span class="unseen">${this.text.actions}</span></th>`;
    const stacks = columns.length > (actionsHeader ? 1 : 2);
    return html`
      <div class="scroller">
        <table class=${stacks ? "stacks" : ""} aria-label=${this.heading || nothing}>
          <thead>
            <tr>
              ${columns.map((column) => this.#renderHeader(column))}${actionsHeader}
            </tr>
          </thead>
          <tbody>
            ${rows.map((row) => this.#renderRow(row, columns))}
          </tbody>
        </table>
      </div>
    `;
  }

  #isNumeric(rows: unknown[], field: string): boolean {
    const format = own(this.fields?.formats, field);
    if (format) return format === "number" || format === "percent" || isRecord(format);
    const first = rows.slice(0, SAMPLE).find((row) => !isBlank(read(row, field)));
    return typeof read(first, field) === "number";
  }

  #renderHeader({ field, label, numeric }: Column): unknown {
    const { sort } = this;
    const direction = sort?.field === field && (sort.direction > 0 ? "ascending" : "descending");
    return html`
      <th part="header" class=${numeric ? "numeric" : ""} aria-sort=${direction || nothing}>
        ${this.renderSortButton(field, label)}
      </th>
    `;
  }

  #renderRow(row: unknown, columns: Column[]): unknown {
    const cells = isRecord(row)
      ? columns.map((column) => this.#renderCell(read(row, column.field), column))
      : html`<td part="cell" class="long" colspan=${columns.length}>
          ${this.renderValue(row, "", 0)}
        </td>`;
    const actions = this.extras?.actions(row);
    const below = this.extras?.below(row);
    return html`
      <tr part="row">
        ${cells}${actions && html`<td class="controls"><div class="actions">${actions}</div></td>`}
      </tr>
      ${
        below &&
        html`<tr>
          <td class="below" colspan=${columns.length + 1}>${below}</td>
        </tr>`
      }
    `;
  }

  #renderCell(value: unknown, { field, label, numeric }: Column): unknown {
    const hasWords =
      typeof value === "string" && /\s/.test(value) && !own(this.fields?.formats, field);
    const wrapping = isLong(value) ? "long" : hasWords ? "" : "whole";
    return html`
      <td part="cell" class="${wrapping} ${numeric ? "numeric" : ""}" data-label=${label}>
        <div>${this.renderValue(value, field, isRecord(value) ? 1 : 0)}</div>
      </td>
    `;
  }
}
