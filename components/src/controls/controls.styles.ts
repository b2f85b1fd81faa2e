import { css } from "lit";

/** Buttons, text boxes and icons. */
export const controlStyles = css`
  :host {
    --_corner: min(var(--_radius), 6px);
  }

  button,
  .box {
    border: var(--_line);
    border-radius: var(--_corner);
    background: var(--_surface);
    color: inherit;
    font: inherit;
  }

  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    min-height: 28px;
    padding: 0 10px;
    font-size: 0.8125rem;
    font-weight: 500;
    cursor: pointer;

    &:hover {
      background: var(--_fill);
    }

    &[aria-disabled="true"] {
      opacity: 0.5;
      cursor: default;
    }
  }

  .quiet {
    padding: 0 6px;
    border-color: transparent;
    color: var(--_muted);

    &:hover {
      color: var(--_text);
    }
  }

  .box {
    padding: 5px 10px;
    border-color: color-mix(in srgb, var(--_muted) 40%, transparent);
    outline-offset: -1px;

    &::placeholder {
      color: var(--_muted);
    }

    /* iOS zooms the page in on a smaller text box. */
    @media (pointer: coarse) {
      font-size: 1rem;
    }
  }

  svg {
    flex: none;
    width: 16px;
    height: 16px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;

    &:dir(rtl) {
      scale: -1 1;
    }
  }
`;
