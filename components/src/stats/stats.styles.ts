import { css } from "lit";

export const statsStyles = css`
  [part="frame"] {
    container-type: inline-size;
  }

  .stats {
    display: grid;
    gap: var(--_md);
    padding: var(--_md);
  }

  dl {
    grid-template-columns: repeat(var(--_columns), 1fr);
    gap: var(--_md) 24px;

    @container (width < 520px) {
      grid-template-columns: repeat(min(var(--_columns), 2), 1fr);
    }

    > div {
      container-type: inline-size;
      display: flex;
      flex-direction: column;
      align-items: start;
    }
  }

  dt,
  .label.bone {
    font-size: 0.8125rem;
    line-height: 1.25rem;
  }

  /* All figures shrink together, as far as the longest needs to stay on one line. */
  .value {
    font-size: clamp(0.8125rem, 150cqw / var(--_longest), 1.625rem);
    font-variant-numeric: normal;
    font-weight: 600;
    line-height: 2.25rem;
    letter-spacing: -0.02em;
  }

  .change {
    padding: 0 6px;
    border-radius: 6px;
    background: color-mix(in srgb, currentColor 9%, transparent);
    color: var(--_tone, var(--_muted));
    font-size: 0.75rem;
    font-weight: 500;
    line-height: 1.25rem;
  }

  /* With no red or green, words say which it is. */
  @media (forced-colors: active) {
    .change > .unseen {
      position: static;
      clip-path: none;
    }
  }

  /* The place of the buttons. */
  dl + .bone {
    height: 28px;
    margin: 12px 0 0;
    width: 96px;
  }

  dd.bone {
    width: 50%;
    height: calc(1lh - 8px);
    margin: 4px 0;
    background: var(--_fill);

    &.value {
      width: 80%;
    }

    &.trend {
      width: 100%;
      height: 32px;
      margin: 12px 0 0;
    }
  }
`;
