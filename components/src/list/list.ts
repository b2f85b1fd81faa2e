import { html, type CSSResultGroup } from "lit";
import { bones } from "../base/base-element.js";
import { baseStyles } from "../base/base.styles.js";
import { isBlank, isRecord, read } from "../base/fields.js";
import { mismatch } from "../base/mismatch.js";
import { controlStyles } from "../controls/controls.styles.js";
import { ItemsElement, sortsStyles } from "../rows/items-element.js";
import { rowsStyles } from "../rows/rows.styles.js";
import { linkStyles } from "../values/link.styles.js";
import { renderImage } from "../values/image.js";
import { linkUrl, renderLink } from "../values/links.js";
import { placeFields } from "../values/summary.js";
import type { ListFields } from "./fields.js";
import { listStyles } from "./list.styles.js";

interface Layout extends ListFields {
  meta: readonly string[];
  /** Every field whose text is shown. Plain strings have the one field "". */
  fields: readonly string[];
}

/** With no page size to go by, half a page is the nearest guess. */
const SKELETON_ROWS = 5;

/**
 * An array of objects or strings, as a list that sorts, filters and pages.
 *
 * @tag allternit-list
 * @csspart image - An item's picture.
 * @csspart item-title - An item's first line.
 * @csspart subtitle - An item's second line.
 * @csspart description - An item's prose.
 * @csspart label - A fact's label.
 * @csspart value - A fact's value.
 */
export class AllternitList extends ItemsElement<ListFields, Layout> {
  static override styles: CSSResultGroup = [
    baseStyles,
    linkStyles,
    controlStyles,
    rowsStyles,
    sortsStyles,
    listStyles,
  ];

  protected layOut(data: unknown): Layout {
    if (!Array.isArray(data)) throw mismatch("an array of objects or strings", data);
    const placed = data.some(isRecord) ? placeFields(data, this.fields) : { meta: [] };
    const { title, subtitle, description, meta }: Omit<Layout, "fields"> = placed;
    const fields = [title, subtitle, description, ...meta].filter((key) => key !== undefined);
    return { ...placed, fields: fields.length ? fields : [""] };
  }

  protected override renderSkeleton(): unknown {
    const { image, subtitle, description, pageSize = SKELETON_ROWS } = this.fields ?? {};
    const row = html`<li class="ghost">
      ${image && html`<div class="bone picture"></div>`}
      <div class="text">${bones(subtitle || description ? 2 : 1)}</div>
    </li>`;
    const length = Math.min(pageSize, this.defaultPageSize);
    return html`<ul aria-hidden="true">
      ${Array.from({ length }, () => row)}
    </ul>`;
  }

  /** A list with prose in it is a thread or a feed, whose order is its meaning. */
  protected sortFields({ fields, description }: Layout): readonly string[] {
    const isOrdered = description || (this.data as unknown[]).length < 2;
    return isOrdered && !this.query?.sortable ? [] : fields;
  }

  protected renderRows(rows: unknown[], layout: Layout): unknown {
    return html`<ul>
      ${rows.map((row) => this.#renderItem(row, layout))}
    </ul>`;
  }

  #renderItem(row: unknown, layout: Layout): unknown {
    const { opener, onClick, buttons, classes, tick, notes } = this.controlsOf(row);
    return html`
      <li>
        <div part="row" class=${classes ?? ""} @click=${onClick}>
          ${tick}${renderImage(read(row, layout.image))}
          <div class="text">
            ${opener}${isRecord(row) ? this.#renderText(row, layout) : this.renderValue(row, "", 0)}
          </div>
          ${buttons}
        </div>
        ${notes && html`<div class="foot">${notes}</div>`}
      </li>
    `;
  }

  #renderText(row: unknown, layout: Layout): unknown {
    const url = linkUrl(read(row, layout.url));
    const title = this.renderField(row, layout.title, 0) ?? url;
    const subtitle = this.renderField(row, layout.subtitle, 0);
    const description = this.renderField(row, layout.description, 0);
    const filled = layout.meta.filter((field) => !isBlank(read(row, field)));
    const parts = [
      title && html`<div part="item-title">${renderLink(url, title)}</div>`,
      subtitle && html`<div part="subtitle" class="muted">${subtitle}</div>`,
      description && html`<div part="description">${description}</div>`,
      this.renderEntries(row, filled, 0),
    ];
    return parts.some(Boolean) ? parts : this.renderValue(null, "");
  }
}
