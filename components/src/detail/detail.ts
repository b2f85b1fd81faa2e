import type { CSSResultGroup } from "lit";
import { formatStyles, renderFormatted } from "../values/formatted.js";
import { PlainDetail } from "./plain-detail.js";

/**
 * One object, as labelled values under a title.
 *
 * @tag allternit-detail
 * @csspart title - The heading.
 * @csspart label - A value's label.
 * @csspart value - A value.
 * @csspart badge - A value in the `badge` format.
 */
export class AllternitDetail extends PlainDetail {
  static override styles: CSSResultGroup = [PlainDetail.styles, formatStyles];

  protected override renderScalar(value: string | number, field: string): unknown {
    return renderFormatted(this, value, field);
  }
}
