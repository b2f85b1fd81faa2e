import { html, type CSSResultGroup } from "lit";
import { bones } from "../base/base-element.js";
import { baseStyles } from "../base/base.styles.js";
import { isRecord, read } from "../base/fields.js";
import { mismatch } from "../base/mismatch.js";
import { commonStrings, type CommonStrings } from "../base/strings.js";
import { linkStyles } from "../values/link.styles.js";
import { renderImage } from "../values/image.js";
import { linkUrl, renderLink } from "../values/links.js";
import { placeFields } from "../values/summary.js";
import { ValueElement } from "../values/value-element.js";
import { cardStyles } from "./card.styles.js";
import type { CardFields } from "./fields.js";

/**
 * One object, as a picture, a title, a description and a few facts.
 *
 * @tag allternit-card
 * @fires {ActionEvent} allternit-action - The user chose `actions[detail.index]`.
 * @csspart button - An action's button.
 * @csspart image - The picture.
 * @csspart subtitle - The line under the heading.
 * @csspart description - The description.
 * @csspart label - A fact's label.
 * @csspart value - A fact's value.
 * @csspart badge - A value in the `badge` format.
 */
export class AllternitCard extends ValueElement<CardFields, CommonStrings> {
  static override styles: CSSResultGroup = [baseStyles, linkStyles, cardStyles];

  protected readonly defaultStrings = commonStrings;

  protected override renderSkeleton(): unknown {
    const { image, title, subtitle, description, meta } = this.fields ?? {};
    // With no field placed, the data has a title and facts to give.
    const isPlaced = title ?? subtitle ?? description ?? meta;
    const facts = Array<unknown>(isPlaced ? (meta?.length ?? 0) : 2).fill(
      html`<div>${bones(2)}</div>`,
    );
    return html`<div class="card" aria-hidden="true">
      <div class="parts">
        ${image && html`<div class="bone picture"></div>`}
        <article>
          ${title || !isPlaced ? html`<div class="title">${bones(1)}</div>` : ""}
          ${subtitle && bones(1)}${description && html`<div class="prose">${bones(2)}</div>`}
          ${facts.length ? html`<dl>${facts}</dl>` : ""}
          ${this.actions?.length ? html`<div class="bone button"></div>` : ""}
        </article>
      </div>
    </div>`;
  }

  protected renderData(): unknown {
    const data = this.data ?? {};
    if (!isRecord(data)) throw mismatch("an object", data);
    if (!Object.keys(data).length) return undefined;

    const fields = placeFields([data], this.fields);
    const url = linkUrl(read(data, fields.url));
    const title = this.renderField(data, fields.title) ?? url;
    const subtitle = this.renderField(data, fields.subtitle);
    const description = this.renderField(data, fields.description);
    return html`
      <div class="card">
        <div class="parts">
          ${renderImage(read(data, fields.image))}
          <article>
            ${title && html`<h2 part="title">${renderLink(url, title)}</h2>`}
            ${subtitle && html`<div part="subtitle" class="muted">${subtitle}</div>`}
            ${description && html`<div part="description">${description}</div>`}
            ${this.renderEntries(data, fields.meta)}${this.renderActions()}
          </article>
        </div>
      </div>
    `;
  }
}
