import { html, type CSSResultGroup } from "lit";
import { bones } from "../base/base-element.js";
import { baseStyles } from "../base/base.styles.js";
import { isBlank, isRecord, own, read } from "../base/fields.js";
import { mismatch } from "../base/mismatch.js";
import { commonStrings } from "../base/strings.js";
import { renderButton } from "../controls/button.js";
import { controlStyles } from "../controls/controls.styles.js";
import { CHEVRON_BACK, CHEVRON_FORWARD, renderIcon } from "../controls/icons.js";
import { rowKey } from "../rows/row-key.js";
import { ItemsElement, sortsStyles } from "../rows/items-element.js";
import { rowsStyles } from "../rows/rows.styles.js";
import { kindOf, type Format } from "../values/format.js";
import { linkStyles } from "../values/link.styles.js";
import { linkUrl, renderLink } from "../values/links.js";
import { placeFields } from "../values/summary.js";
import { CarouselController } from "./carousel-controller.js";
import type { GalleryFields } from "./fields.js";
import { galleryStyles } from "./gallery.styles.js";
import { pictureStyles, renderPicture } from "./picture.js";
import { galleryStrings } from "./strings.js";

interface Layout extends GalleryFields {
  meta: readonly string[];
  /** Every field whose text is shown. */
  fields: readonly string[];
}

const strings = { ...commonStrings, ...galleryStrings };

/** Enough to fill the widest frame. */
const SKELETON_CARDS = 6;

function isPrice(format: Format | undefined): boolean {
  return typeof format === "object" && "currency" in format;
}

/**
 * An array of objects, as cards with large pictures, in a carousel or a grid.
 *
 * @tag allternit-gallery
 * @csspart image - A card's picture.
 * @csspart item-title - A card's first line.
 * @csspart subtitle - A card's second line.
 * @csspart description - A card's prose.
 * @csspart label - A fact's label.
 * @csspart value - A fact's value.
 */
export class AllternitGallery extends ItemsElement<GalleryFields, Layout> {
  static override styles: CSSResultGroup = [
    baseStyles,
    linkStyles,
    controlStyles,
    rowsStyles,
    sortsStyles,
    pictureStyles,
    galleryStyles,
  ];

  declare strings: Partial<typeof strings> | undefined;

  /** Twelve fill a grid of two, three or four. */
  protected override readonly defaultPageSize = 12;
  readonly #carousel = new CarouselController(this);

  /** @internal */
  override get text(): typeof strings {
    return { ...strings, ...this.strings };
  }

  protected layOut(data: unknown): Layout {
    if (!Array.isArray(data) || !data.some(isRecord)) throw mismatch("an array of objects", data);
    const { layout = "carousel" } = this.fields ?? {};
    if (!["carousel", "grid"].includes(layout))
      throw new Error(`layout must be "carousel" or "grid", but is ${JSON.stringify(layout)}.`);
    const placed = placeFields(data, this.fields);
    const fields = [placed.title, placed.subtitle, placed.description, ...placed.meta];
    return { ...placed, layout, fields: fields.filter((key) => key !== undefined) };
  }

  protected override renderSkeleton(): unknown {
    const { image, title, subtitle, description, meta, layout = "carousel" } = this.fields ?? {};
    // With no field placed, the data has a title and facts to give.
    const lines =
      [title, subtitle, description, description, meta?.[0]].filter(Boolean).length || 2;
    const card = html`<div class="card">
      ${image && html`<div class="picture bone"></div>`}
      <div class="text">${bones(lines)}</div>
      ${this.actions?.some(({ primary }) => !primary) ? html`<div class="bone button"></div>` : ""}
    </div>`;
    return html`<div class="cards ${layout}">${Array(SKELETON_CARDS).fill(card)}</div>`;
  }

  /** Cards come in the order that their tool chose, unless that tool offers others. */
  protected sortFields({ meta }: Layout): readonly string[] {
    const { sortable } = this.query ?? {};
    return sortable === true ? meta : sortable || [];
  }

  protected renderRows(rows: unknown[], layout: Layout): unknown {
    const cards = rows.map((row) => this.#renderCard(row, layout));
    if (layout.layout === "grid")
      return html`<ul class="cards grid">
        ${cards}
      </ul>`;

    const carousel = this.#carousel;
    const { hasBefore, hasAfter } = carousel;
    const arrow = (step: 1 | -1, name: string, icon: string, on: boolean) =>
      renderButton(renderIcon(icon), () => carousel.scroll(step), {
        look: step > 0 ? "arrow on" : "arrow back",
        name,
        off: !on,
        repeats: true,
      });
    return html`
      <div class="window">
        <ul
          class="cards carousel"
          tabindex=${hasBefore || hasAfter ? 0 : -1}
          aria-label=${this.heading ?? this.text.results}
          data-first=${rowKey(rows[0])}
          @scroll=${carousel.onScroll}
          @focusin=${carousel.onFocus}
          @keydown=${carousel.onKey}
        >
          ${cards}
        </ul>
        <div class="arrows" ?hidden=${!hasBefore && !hasAfter}>
          ${arrow(-1, this.text.scrollBack, CHEVRON_BACK, hasBefore)}
          ${arrow(1, this.text.scrollOn, CHEVRON_FORWARD, hasAfter)}
        </div>
      </div>
    `;
  }

  #renderCard(row: unknown, layout: Layout): unknown {
    const { opener, onClick, buttons, classes, notes } = this.controlsOf(row);
    const url = linkUrl(read(row, layout.url));
    const title = isRecord(row)
      ? (this.renderField(row, layout.title, 0) ?? url)
      : this.renderValue(row, "", 0);
    const subtitle = this.renderField(row, layout.subtitle, 0);
    const description = this.renderField(row, layout.description, 0);
    const facts = layout.meta.filter((field) => !isBlank(read(row, field)));
    return html`
      <li>
        <div part="row" class="card ${classes}" @click=${onClick}>
          ${layout.image && renderPicture(read(row, layout.image))}
          <div class="text">
            ${opener}${title && html`<div part="item-title">${renderLink(url, title)}</div>`}
            ${subtitle && html`<div part="subtitle" class="muted">${subtitle}</div>`}
            ${description && html`<div part="description">${description}</div>`}
            ${facts.length ? html`<dl>${facts.map((field) => this.#renderFact(row, field))}</dl>` : ""}
          </div>
          ${buttons}
        </div>
        ${notes && html`<div class="notes">${notes}</div>`}
      </li>
    `;
  }

  /** A rating, a badge or a card's one price says what it is, so its label is only read out. */
  #renderFact(row: unknown, field: string): unknown {
    const { labels, formats = {} } = this.fields ?? {};
    const format = own(formats, field);
    const isThePrice = isPrice(format) && Object.values(formats).filter(isPrice).length === 1;
    const isPlain = isThePrice || (format && ["rating", "badge"].includes(kindOf(format)));
    return html`
      <div class=${isThePrice ? "price" : ""}>
        <dt part="label" class=${isPlain && !own(labels, field) ? "unseen" : ""}>
          ${this.labelOf(field)}
        </dt>
        <dd part="value">${this.renderField(row, field, 0)}</dd>
      </div>
    `;
  }
}
