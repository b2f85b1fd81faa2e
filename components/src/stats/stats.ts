import { html, type CSSResultGroup } from "lit";
import { BaseElement, bones } from "../base/base-element.js";
import { baseStyles } from "../base/base.styles.js";
import { isBlank, isRecord, own, read, toLabel } from "../base/fields.js";
import { expectFields, mismatch } from "../base/mismatch.js";
import { commonStrings, type CommonStrings } from "../base/strings.js";
import { toneStyles } from "../base/tone.styles.js";
import { toNumber } from "../values/decimal.js";
import type { Format } from "../values/format.js";
import { formatterFor } from "../values/formats.js";
import { renderAs } from "../values/formatted.js";
import { regionOf } from "../values/intl.js";
import type { StatsFields, StatsItem } from "./fields.js";
import { statsStyles } from "./stats.styles.js";
import { statsStrings } from "./strings.js";

const CHANGE = { style: "percent", maximumFractionDigits: 1, signDisplay: "exceptZero" } as const;

export type TrendRenderer = (
  element: AllternitStats,
  field: string,
  write: (value: number) => string,
) => unknown;

/** Linked only where an item has a `trend`. */
export const trends: { render?: TrendRenderer } = {};

/** One row of up to five, or else rows of three or four, whichever leaves the last one fuller. */
function renderGrid(cells: unknown[], longest: number): unknown {
  const count = cells.length;
  const columns = count < 6 ? count : count % 4 && !(count % 3) ? 3 : 4;
  return html`<dl .style=${`--_columns:${columns};--_longest:${longest}`}>${cells}</dl>`;
}

/**
 * An object's key figures, each with its change and its trend.
 *
 * @tag allternit-stats
 * @fires {ActionEvent} allternit-action - The user chose `actions[detail.index]`.
 * @csspart label - A figure's label.
 * @csspart value - A figure.
 * @csspart change - Its change.
 * @csspart trend - Its sparkline.
 * @csspart button - An action's button.
 */
export class AllternitStats extends BaseElement<StatsFields, CommonStrings & typeof statsStrings> {
  static override styles: CSSResultGroup = [baseStyles, toneStyles, statsStyles];

  protected readonly defaultStrings = { ...commonStrings, ...statsStrings };

  protected override renderSkeleton(): unknown {
    const items: readonly Partial<StatsItem>[] = this.fields?.items ?? [{}, {}];
    const bone = (place: string) => html`<dd class="bone ${place}"></dd>`;
    const cells = items.map(
      ({ change, trend }) =>
        html`<div aria-hidden="true">
          ${bone("label")}${bone("value")}${change && bone("change")}${trend && bone("trend")}
        </div>`,
    );
    return [renderGrid(cells, 1), this.actions?.length ? bones(1) : ""];
  }

  protected renderData(): unknown {
    const data = this.data ?? {};
    if (!isRecord(data)) throw mismatch("an object", data);
    const keys = Object.keys(data);
    if (!keys.length) return undefined;
    const items: readonly StatsItem[] =
      this.fields?.items ??
      keys.filter((key) => toNumber(data[key]) !== undefined).map((value) => ({ value }));
    if (!items.length) throw mismatch("an object with numbers", data);
    expectFields(
      [data],
      items.map(({ value }) => value),
    );

    const lengths = items.map(
      ({ value }) => this.#write(this.#scalar(value), this.#formatOf(value)).length,
    );
    const cells = items.map((item) => this.#renderItem(item));
    return html`<div class="stats">
      ${renderGrid(cells, Math.max(...lengths))}${this.renderActions()}
    </div>`;
  }

  #formatOf(field: string): Format {
    return own(this.fields?.formats, field) ?? "number";
  }

  #write(value: string | number, format: Format): string {
    return formatterFor(format, regionOf(this))(value, this.data);
  }

  #scalar(field: string): string | number {
    const value = read(this.data, field);
    if (isBlank(value)) return "—";
    if (typeof value === "object") throw mismatch(`a number in ${field}`, value);
    return typeof value === "number" ? value : String(value as string);
  }

  #renderItem(item: StatsItem): unknown {
    const { value } = item;
    return html`
      <div>
        <dt part="label">${own(this.fields?.labels, value) ?? toLabel(value)}</dt>
        <dd part="value" class="value">
          ${renderAs(this, this.#formatOf(value), this.#scalar(value), this.data)}
        </dd>
        ${this.#renderChange(item)}${this.#renderTrend(item)}
      </div>
    `;
  }

  #renderChange({ change, good }: StatsItem): unknown {
    if (!change) return "";
    const value = this.#scalar(change);
    const sign = Math.sign(toNumber(value) ?? 0);
    const isBetter = sign > 0 !== (good === "down");
    const format = own(this.fields?.formats, change);
    const signed =
      typeof format === "object"
        ? { signDisplay: CHANGE.signDisplay, ...format }
        : format === "number"
          ? { signDisplay: CHANGE.signDisplay }
          : CHANGE;
    return html`
      <dd part="change" class="change" data-tone=${sign ? (isBetter ? "success" : "danger") : ""}>
        <bdi>${this.#write(value, signed)}</bdi>
        <span class="unseen">${sign ? this.text[isBetter ? "better" : "worse"] : ""}</span>
      </dd>
    `;
  }

  #renderTrend({ value, trend }: StatsItem): unknown {
    if (!trend) return "";
    const format = own(this.fields?.formats, trend) ?? this.#formatOf(value);
    return trends.render?.(this, trend, (number) => this.#write(number, format));
  }
}
