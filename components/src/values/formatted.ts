import { css, html } from "lit";
import { own, type ValueFields } from "../base/fields.js";
import { toneStyles } from "../base/tone.styles.js";
import { formatterFor } from "./formats.js";
import { regionOf } from "./intl.js";
import { renderLink } from "./links.js";

/** Whole values only: "not paid" must not look like "paid". */
const TONES = Object.entries({
  success:
    /^(active|approved|completed?|delivered|done|healthy|ok|online|paid|passed|resolved|shipped|succe(ss|eded))$/i,
  warning: /^(degraded|in.progress|on.hold|paused|pending|processing|queued|waiting|warning)$/i,
  danger: /^(blocked|cancell?ed|critical|declined|error|expired|failed|offline|overdue|rejected)$/i,
});

export function renderFormatted(
  element: Element & { fields: ValueFields | undefined },
  value: string | number,
  field: string,
): unknown {
  const format = own(element.fields?.formats, field);
  const text = format ? formatterFor(format, regionOf(element))(value) : String(value);
  const content = html`<bdi>${text}</bdi>`;
  if (format === "link") return renderLink(value, content);
  if (format !== "badge") return content;
  const tone = TONES.find(([, words]) => words.test(text))?.[0];
  return html`<span part="badge" data-tone=${tone ?? "neutral"}>${content}</span>`;
}

const linkAndBadgeStyles = css`
  a {
    color: var(--_brand);
    text-underline-offset: 2px;

    &:not(:hover) {
      text-decoration-color: color-mix(in srgb, currentColor 35%, transparent);
    }

    [part$="title"] & {
      color: inherit;
    }
  }

  [part="badge"] {
    display: inline-block;
    padding: 1px 8px;
    border: var(--_line);
    border-radius: 10px;
    font-size: 0.75rem;
    font-weight: 500;
    line-height: 1rem;
    white-space: nowrap;

    &::before {
      content: "";
      display: inline-block;
      margin-inline-end: 6px;
      vertical-align: 1px;
      border: 3px solid var(--_tone, var(--_muted));
      border-radius: 50%;
    }
  }
`;

export const formatStyles = [toneStyles, linkAndBadgeStyles];
