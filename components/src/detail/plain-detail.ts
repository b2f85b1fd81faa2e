import { html, type CSSResultGroup } from "lit";
import { baseStyles } from "../base/base.styles.js";
import { isRecord, type DetailFields } from "../base/fields.js";
import { expectFields, mismatch } from "../base/mismatch.js";
import { commonStrings, type CommonStrings } from "../base/strings.js";
import { ValueElement } from "../values/value-element.js";
import { detailStyles } from "./detail.styles.js";

/** The detail element without `formats`. A kit View that names none ships only this. */
export class PlainDetail extends ValueElement<DetailFields, CommonStrings> {
  static override styles: CSSResultGroup = [baseStyles, detailStyles];

  protected readonly defaultStrings = commonStrings;

  protected renderData(): unknown {
    const data = this.data ?? {};
    if (!isRecord(data)) throw mismatch("an object", data);
    const keys = Object.keys(data);
    if (!keys.length) return undefined;

    const { title, columns = keys.filter((key) => key !== title) } = this.fields ?? {};
    expectFields([data], this.fields?.columns ?? []);
    const heading = this.renderField(data, title);
    return [heading && html`<h2 part="title">${heading}</h2>`, this.renderEntries(data, columns)];
  }
}
