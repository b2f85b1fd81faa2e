import { html, type CSSResultGroup } from "lit";
import { baseStyles } from "../base/base.styles.js";
import { isRecord, read, type CardFields } from "../base/fields.js";
import { mismatch } from "../base/mismatch.js";
import { commonStrings, type CommonStrings } from "../base/strings.js";
import { formatStyles, renderFormatted } from "../values/formatted.js";
import { renderImage } from "../values/image.js";
import { linkUrl, renderLink } from "../values/links.js";
import { placeFields } from "../values/summary.js";
import { ValueElement } from "../values/value-element.js";
import { cardStyles } from "./card.styles.js";

/**
 * One object, as a picture, a title, a description and a few facts.
 *
 * @tag allternit-card
 * @csspart image - The picture.
 * @csspart title - The heading.
 * @csspart subtitle - The line under the heading.
 * @csspart description - The description.
 * @csspart label - A fact's label.
 * @csspart value - A fact's value.
 * @csspart badge - A value in the `badge` format.
 */
export class AllternitCard extends ValueElement<CardFields, CommonStrings> {
  static override styles: CSSResultGroup = [baseStyles, formatStyles, cardStyles];

  protected readonly defaultStrings = commonStrings;

  protected override renderScalar(value: string | number, field: string): unknown {
    return renderFormatted(this, value, field);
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
      ${renderImage(read(data, fields.image))}
      <article>
        ${title && html`<h2 part="title">${renderLink(url, title)}</h2>`}
        ${subtitle && html`<div part="subtitle" class="muted">${subtitle}</div>`}
        ${description && html`<div part="description">${description}</div>`}
        ${this.renderEntries(data, fields.meta)}
      </article>
    `;
  }
}
