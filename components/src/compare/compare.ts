import { html, type CSSResultGroup } from "lit";
import { baseStyles } from "../base/base.styles.js";
import { isRecord, read } from "../base/fields.js";
import { expectFields, mismatch } from "../base/mismatch.js";
import { commonStrings, fillHoles } from "../base/strings.js";
import { toneStyles } from "../base/tone.styles.js";
import { offersFor, renderOffers } from "../controls/actions.js";
import { controlStyles } from "../controls/controls.styles.js";
import { renderIcon } from "../controls/icons.js";
import { pictureStyles, renderPicture } from "../gallery/picture.js";
import { rowKey } from "../rows/row-key.js";
import { allKeys } from "../values/all-keys.js";
import { placeFields } from "../values/summary.js";
import { ValueElement } from "../values/value-element.js";
import { compareStyles } from "./compare.styles.js";
import type { CompareFields } from "./fields.js";
import { compareStrings } from "./strings.js";

const strings = { ...commonStrings, ...compareStrings };

const MOST_OBJECTS = 12;
const SKELETON_OBJECTS = 3;
const SKELETON_ROWS = 4;
const CHECK = "m3.5 8.5 3 3 6-7";

/**
 * A few objects side by side, with a row for each field.
 *
 * @tag allternit-compare
 * @fires {ActionEvent} allternit-action - The user chose `actions[detail.index]` for `detail.row`.
 * @csspart image - An object's picture.
 * @csspart item-title - An object's name.
 * @csspart row - One field of all the objects.
 * @csspart label - A field's label.
 * @csspart value - A value.
 * @csspart badge - A value in the `badge` format.
 * @csspart button - An action's button.
 */
export class AllternitCompare extends ValueElement<CompareFields, typeof strings> {
  static override styles: CSSResultGroup = [
    baseStyles,
    toneStyles,
    controlStyles,
    pictureStyles,
    compareStyles,
  ];

  protected readonly defaultStrings = strings;

  protected override renderSkeleton(): unknown {
    const { image, columns } = this.fields ?? {};
    const bone = html`<div class="bone"></div>`;
    const cells = (content: unknown) =>
      Array<unknown>(SKELETON_OBJECTS).fill(html`<td>${content}</td>`);
    const row = html`<tr>
      <th>${bone}</th>
      ${cells(bone)}
    </tr>`;
    const head = [image && html`<div class="picture bone"></div>`, bone];
    return html`<table aria-hidden="true" .style=${`--_count: ${SKELETON_OBJECTS}`}>
      <thead>
        <tr>
          <td class="corner"></td>
          ${cells(head)}
        </tr>
      </thead>
      <tbody>
        ${Array(columns?.length ?? SKELETON_ROWS).fill(row)}
      </tbody>
      ${this.actions?.length ? renderFoot(cells(html`<div class="bone button"></div>`)) : ""}
    </table>`;
  }

  protected renderData(): unknown {
    const all = this.data ?? [];
    if (!Array.isArray(all) || !all.every(isRecord)) throw mismatch("an array of objects", all);
    if (!all.length) return undefined;

    const objects = all.slice(0, MOST_OBJECTS);
    const { image, title = placeFields(objects, {}).title, columns } = this.fields ?? {};
    expectFields(objects, columns ?? []);
    const fields = columns ?? allKeys(objects).filter((key) => key !== title && key !== image);
    const heads = objects.map(
      (object, index) => html`
        <th scope="col" class=${this.#classOf(object)}>
          ${image && renderPicture(read(object, image))}
          <div part="item-title">${this.renderField(object, title, 0) ?? index + 1}</div>
        </th>
      `,
    );
    const counts: Record<string, number> = { shown: objects.length, count: all.length };
    const cut = fillHoles(this.text.firstOnly, (name) => counts[name] ?? name);
    return html`
      <div
        class="wide"
        role="group"
        tabindex="0"
        aria-label=${this.heading ?? this.text.comparison}
      >
        <table .style=${`--_count: ${objects.length}`}>
          <thead>
            <tr>
              <td class="corner"></td>
              ${heads}
            </tr>
          </thead>
          <tbody>
            ${fields.map((field) => this.#renderRow(objects, field))}
          </tbody>
          ${this.#renderActions(objects)}
        </table>
      </div>
      ${objects.length < all.length ? html`<p class="cut muted">${cut}</p>` : ""}
    `;
  }

  #renderRow(objects: readonly object[], field: string): unknown {
    const cells = objects.map((object) => {
      const value = read(object, field);
      const content = this.renderValue(value, field, 1, object);
      return html`
        <td part="value" class="${this.#classOf(object)} ${value === false ? "muted" : ""}">
          ${value === true ? html`<span class="yes" data-tone="success">${renderIcon(CHECK)}${content}</span>` : content}
        </td>
      `;
    });
    return html`
      <tr part="row">
        <th scope="row" part="label"><span>${this.labelOf(field)}</span></th>
        ${cells}
      </tr>
    `;
  }

  #renderActions(objects: readonly object[]): unknown {
    const buttons = objects.map((object) => renderOffers(offersFor(this, object), rowKey(object)));
    if (!buttons.some(Boolean)) return undefined;
    return renderFoot(buttons.map((each) => html`<td>${each}</td>`));
  }

  #classOf(object: object): string {
    return this.notes?.some(({ row, gone }) => gone && row === object) ? "gone" : "";
  }
}

function renderFoot(cells: unknown[]): unknown {
  return html`<tfoot>
    <tr>
      <td class="corner"></td>
      ${cells}
    </tr>
  </tfoot>`;
}
