import { html, nothing, type CSSResultGroup } from "lit";
import { adoptStyles } from "../base/adopt-styles.js";
import { abilities } from "../base/abilities.js";
import { BaseElement, bones } from "../base/base-element.js";
import { baseStyles } from "../base/base.styles.js";
import { mismatch } from "../base/mismatch.js";
import { commonStrings, fillHoles, type CommonStrings } from "../base/strings.js";
import type { Offer } from "../controls/actions.js";
import { controlStyles } from "../controls/controls.styles.js";
import { renderIcon } from "../controls/icons.js";
import { extentOf } from "../rows/extent.js";
import { renderPager } from "../rows/pager.js";
import { rowStrings } from "../rows/strings.js";
import { regionOf } from "../values/intl.js";
import { chartStyles } from "./chart.styles.js";
import { Cursor } from "./cursor.js";
import { readDataset, type Dataset } from "./dataset.js";
import type { ChartFields } from "./fields.js";
import { figures, type Figure } from "./figure.js";
import { renderLegend, renderTooltip } from "./keys.js";
import { memo } from "./memo.js";
import { Notation } from "./notation.js";
import { BARS_PER_PAGE } from "./plane.js";
import { SizeController } from "./size-controller.js";
import { chartStrings, type ChartStrings } from "./strings.js";
import { renderTable } from "./table.js";

const TABLE_ICON = "M2.5 3.5h11v9h-11zM2.5 6.5h11M2.5 9.5h11M6.5 3.5v9";
const ROWS_PER_PAGE = 10;
/** The table that only screen readers meet has no pager. The one on request has the rest. */
const UNSEEN_ROWS = 100;

/**
 * Rows as a line, area, bar, scatter or donut chart.
 *
 * @tag allternit-chart
 * @fires {ActionEvent} allternit-action - The user chose a bar, slice or point. `detail.index` is 0.
 * @csspart plot - The chart itself.
 * @csspart series - One series' marks, or a donut's slice.
 * @csspart tick - A label on an axis.
 * @csspart total - The sum in the middle of a donut.
 * @csspart tooltip - The numbers under the pointer.
 * @csspart legend - The buttons that turn series on and off.
 * @csspart table - The same numbers as a table.
 * @csspart pager - The pages of the table, or of many horizontal bars.
 * @cssprop --allternit-chart-height - The plot's height, which by default follows its width.
 * @cssprop --vp-color-chart-1 - The first series' colour, and so on up to `--vp-color-chart-8`.
 */
export class AllternitChart extends BaseElement<
  ChartFields,
  CommonStrings & ChartStrings & typeof rowStrings
> {
  static override styles: CSSResultGroup = [baseStyles, controlStyles, chartStyles];

  protected readonly defaultStrings = { ...commonStrings, ...rowStrings, ...chartStrings };

  readonly #sizer = new SizeController(this);
  readonly #dataset = memo<Dataset>();
  readonly #notation = memo<Notation>();
  readonly #drawing = memo<{ figure: Figure; cursor: Cursor }>();
  readonly #table = memo<unknown>();
  #hidden: ReadonlySet<string> = new Set();
  #asTable = false;
  #page = 0;

  /** The first render only makes room, to be measured for the second. */
  protected override async getUpdateComplete(): Promise<boolean> {
    return (await super.getUpdateComplete()) || this.updateComplete;
  }

  protected override willUpdate(): void {
    adoptStyles(this, figures[this.fields?.type ?? "line"]?.styles);
  }

  protected override renderSkeleton(): unknown {
    const { type } = this.fields ?? {};
    if (type === "bar") return bones(7);
    return html`<div class="bone ${type === "donut" ? type : "curve"}"></div>`;
  }

  protected renderData(): unknown {
    const { data, fields, text } = this;
    const rows = data ?? [];
    if (!Array.isArray(rows)) throw mismatch("an array of objects", rows);
    if (!rows.length) return undefined;

    const dataset = this.#dataset([rows, fields], () => {
      this.#page = 0;
      return readDataset(rows, fields ?? {});
    });
    const region = regionOf(this);
    const notation = this.#notation(
      [dataset, region.locale, region.timeZone, this.strings],
      () => new Notation(dataset, fields ?? {}, region, text),
    );
    const { type, x, y, series, seriesCount, skipped } = dataset;
    const labels = { x: notation.label(x), y: y.map((field) => notation.label(field)).join(", ") };
    const name = fillHoles(text.chartOf, (hole) => labels[hole as "x" | "y"]);
    const counts = { shown: series.length, count: seriesCount };
    const notes = [
      seriesCount > series.length &&
        !series.at(-1)!.others &&
        fillHoles(text.largestSeries, (hole) => counts[hole as "count"]),
      skipped && fillHoles(text.skipped, () => skipped),
    ];
    const drawing = this.#asTable ? undefined : this.#draw(notation);
    const toggleTable = () => {
      this.#asTable = !this.#asTable;
      this.#turnTo(0);
    };
    return html`
      <div class="chart ${this.#asTable ? "" : type}">
        ${this.#asTable ? "" : this.#renderPlot(name, drawing)} ${this.#renderTable(notation, name)}
        ${this.#renderPager(notation, drawing?.figure)}
        <div class="under">
          ${renderLegend(drawing?.figure.legend ?? [], this.#hidden, (key) => this.#toggle(key, drawing!.figure))}
          ${type === "scatter" ? html`<p>${name}</p>` : ""}
          <button
            type="button"
            class="quiet"
            title=${text.asTable}
            aria-pressed=${this.#asTable}
            @click=${toggleTable}
          >
            ${renderIcon(TABLE_ICON)}
          </button>
        </div>
        ${notes.map((note) => (note ? html`<p>${note}</p>` : ""))}
      </div>
    `;
  }

  #draw(notation: Notation) {
    const { data } = notation;
    const { size } = this.#sizer;
    const kind = figures[data.type];
    if (!kind)
      throw new Error(`Unknown chart type "${data.type}". Use line, area, bar, scatter or donut.`);
    if (!size) return undefined;
    return this.#drawing([notation, size, this.#hidden, this.#page], () => {
      const figure = kind.draw({
        ...size,
        data,
        notation,
        hidden: this.#hidden,
        from: this.#page * BARS_PER_PAGE,
      });
      const cursor = new Cursor(
        figure,
        () => this.requestUpdate(),
        (spot) => this.#offerFor(figure.read(spot).row)?.run(),
      );
      return { figure, cursor };
    });
  }

  #offerFor(row: unknown): Offer | undefined {
    return row
      ? abilities.actions?.offersFor(this, row).find(({ index, off }) => index === 0 && !off)
      : undefined;
  }

  #renderPlot(name: string, drawing: { figure: Figure; cursor: Cursor } | undefined): unknown {
    const { figure, cursor } = drawing ?? {};
    const reading = cursor?.spot && figure?.read(cursor.spot);
    const offer = this.#offerFor(reading?.row);
    const dir = this.matches(":dir(rtl)") ? "rtl" : "ltr";
    const hint = offer && html`<p><bdi>${offer.label}</bdi> &rsaquo;</p>`;
    return html`
      <div
        part="plot"
        class=${offer ? "opens" : ""}
        dir=${figure?.flips ? nothing : "ltr"}
        tabindex="0"
        role="application"
        aria-roledescription=${this.text.chart}
        aria-label=${name}
        @pointerdown=${cursor?.point}
        @pointermove=${cursor?.point}
        @pointerleave=${cursor?.leave}
        @blur=${cursor?.leave}
        @click=${cursor?.click}
        @keydown=${cursor?.press}
      >
        <div class="gauge"></div>
        <svg aria-hidden="true" .style=${`height:${figure?.height ?? 0}px`}>
          ${figure?.marks}${reading?.marker}
        </svg>
        <div aria-hidden="true">${figure?.labels}</div>
        <div role="status">
          ${reading && renderTooltip(reading, this.#sizer.size!.width, dir, hint)}
        </div>
      </div>
    `;
  }

  #renderTable(notation: Notation, name: string): unknown {
    const asTable = this.#asTable;
    // The table that nobody sees must not delay the chart.
    if (!asTable && !this.#sizer.painted) return "";
    const count = notation.data.keys.length;
    const first = asTable ? this.#page * ROWS_PER_PAGE : 0;
    const last = Math.min(first + (asTable ? ROWS_PER_PAGE : UNSEEN_ROWS), count);
    const range = fillHoles(this.text.range, (hole) => ({ first: first + 1, last })[hole] ?? count);
    const table = this.#table([notation, first, last], () =>
      renderTable(notation, first, last, `${name}, ${range}`),
    );
    return html`<div class=${asTable ? "sheet" : "unseen"} tabindex=${asTable ? 0 : nothing}>
      ${table}
    </div>`;
  }

  #renderPager(notation: Notation, figure: Figure | undefined): unknown {
    const count = notation.data.keys.length;
    const size = this.#asTable ? ROWS_PER_PAGE : figure?.horizontal ? BARS_PER_PAGE : count;
    if (count <= size) return "";
    const offset = this.#page * size;
    return renderPager({
      extent: extentOf({ held: count, matching: undefined, pageSize: size, offset }),
      length: Math.min(size, count - offset),
      none: "",
      text: this.text,
      writeCount: (number) => notation.amount(number, ""),
      turn: (step) => this.#turnTo(this.#page + step),
    });
  }

  #turnTo(page: number): void {
    this.#page = page;
    this.requestUpdate();
  }

  /** Turning off the last series that is on brings them all back. */
  #toggle(name: string, { legend }: Figure): void {
    const hidden = new Set(this.#hidden);
    if (!hidden.delete(name)) hidden.add(name);
    this.#hidden = legend.every((key) => hidden.has(key.name)) ? new Set() : hidden;
    this.requestUpdate();
  }
}
