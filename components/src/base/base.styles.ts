import { css } from "lit";

/** Each variable falls back from the look pack to the host's standard one, then to our default. */
export const baseStyles = css`
  :host {
    --_surface: var(--vp-color-surface, var(--color-background-primary, light-dark(#fff, #18181b)));
    --_text: var(--vp-color-text, var(--color-text-primary, light-dark(#18181b, #f4f4f5)));
    --_muted: var(--vp-color-text-muted, var(--color-text-secondary, light-dark(#62626b, #a1a1aa)));
    --_brand: var(--vp-color-brand, light-dark(#4f46e5, #a5a8ff));
    --_line: 1px solid
      var(--vp-color-border, var(--color-border-primary, light-dark(#e4e4e7, #303036)));
    --_fill: var(--vp-color-fill, var(--color-background-secondary, light-dark(#f4f4f5, #242428)));
    --_danger: var(--vp-color-danger, var(--color-text-danger, light-dark(#c62828, #ff8f8a)));
    --_radius: var(--vp-radius-card, var(--border-radius-lg, 10px));
    --_sm: var(--vp-spacing-sm, 8px);
    --_md: var(--vp-spacing-md, 16px);
    display: block;
    color-scheme: var(--vp-color-scheme, inherit);
  }

  :host([hidden]) {
    display: none;
  }

  * {
    box-sizing: border-box;
    min-width: 0;
    margin: 0;
  }

  :focus-visible {
    outline: 2px solid var(--_brand);
    outline-offset: 1px;
  }

  [part="frame"] {
    position: relative;
    overflow: clip;
    border: var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    color: var(--_text);
    font: 0.875rem / 1.43 var(--vp-font-body, var(--font-sans, system-ui, sans-serif));
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }

  :host([frameless]) [part="frame"] {
    border: 0;
    border-radius: 0;
    background: none;
  }

  /* Dimmed without opacity, which would leave muted text too faint to read. */
  :host([aria-busy="true"]) [part="frame"],
  [aria-busy="true"] {
    color: var(--_muted);
    filter: saturate(0.4);
  }

  [part="toolbar"] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--_sm);
    padding: 12px var(--_md) 0;

    > h2 {
      flex: 100 1 auto;
      padding-block: 4px;
    }
  }

  h2 {
    font-size: 0.9375rem;
    font-weight: 600;
  }

  bdi {
    white-space: pre-line;
  }

  dt,
  summary,
  .muted {
    color: var(--_muted);
  }

  summary {
    cursor: pointer;
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(50%) 1fr;
    gap: 2px 12px;

    > div {
      display: contents;
    }
  }

  dd,
  td {
    font-variant-numeric: tabular-nums;
  }

  .item + .item {
    margin-top: var(--_sm);
    padding-top: var(--_sm);
    border-top: var(--_line);
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  [part="state"] {
    display: grid;
    gap: 4px;
    padding: var(--_md);

    bdi {
      justify-self: start;
    }
  }

  b {
    font-weight: 500;
  }

  [role="alert"] b {
    color: var(--_danger);
  }

  .bone {
    height: 12px;
    margin: 6px 0;
    border-radius: 4px;
    background: var(--_fill);

    &:nth-child(odd) {
      width: 60%;
    }

    @media (forced-colors: active) {
      --_fill: GrayText;
      opacity: 0.4;
    }

    @media (prefers-reduced-motion: no-preference) {
      animation: pulse 1s infinite alternate;
    }
  }

  @keyframes pulse {
    to {
      opacity: 0.4;
    }
  }
`;
