import { css } from "lit";

export const chartStyles = css`
  [part="frame"] {
    container-type: inline-size;
    --_height: var(--allternit-chart-height, clamp(224px, 30cqw, 340px));
  }

  .chart,
  [part="state"] {
    padding: 12px var(--_md) var(--_sm);
  }

  .chart {
    color: var(--_muted);
    font-size: 0.75rem;
  }

  [part="state"] {
    place-content: center;
    min-height: calc(var(--_height) + var(--_sm) + 44px);
    text-align: center;

    bdi {
      justify-self: center;
    }

    &:has(.bone) {
      grid: var(--_height) / auto-flow 1fr;
      place-content: stretch;
      gap: 3%;
    }
  }

  [part="state"] .bone {
    align-self: end;
    width: auto;
    height: 50%;

    &:nth-child(2n) {
      height: 70%;
    }

    &:nth-child(3n) {
      height: 85%;
    }

    &:only-of-type {
      height: 90%;
    }

    &.curve {
      clip-path: polygon(0 70%, 20% 45%, 35% 55%, 60% 20%, 75% 35%, 100% 5%, 100% 100%, 0 100%);
    }
  }

  [part="plot"] {
    position: relative;
    display: grid;
    border-radius: 4px;
    touch-action: pan-y pinch-zoom;
    -webkit-user-select: none;
    user-select: none;

    > * {
      grid-area: 1 / 1;
    }

    > svg {
      width: 100%;
      overflow: visible;
      stroke: none;
      stroke-width: 1;
      stroke-linecap: butt;
    }
  }

  .gauge {
    height: var(--_height);
  }

  .series {
    color: var(--_own, var(--_usual));
    forced-color-adjust: none;
  }

  .grid {
    stroke: var(--_muted);
    stroke-opacity: 0.16;
  }

  .guide {
    stroke: var(--_muted);
  }

  .stroke {
    stroke: currentColor;
    stroke-linecap: round;
  }

  .solid,
  .dot {
    fill: currentColor;
  }

  .dot {
    stroke: var(--_surface);
    stroke-width: 2;
  }

  [part="tick"] {
    position: absolute;
    translate: 0 -50%;
    text-align: center;
  }

  [part="tick"].side {
    display: flex;
    line-height: 1.15;
    text-align: start;

    &.value {
      justify-content: end;
    }

    bdi {
      display: -webkit-box;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      white-space: normal;
    }
  }

  [part="tick"] > bdi,
  i + bdi {
    display: block;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  i {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 2px;
    background: currentColor;
  }

  .chart b,
  .current,
  tbody {
    color: var(--_text);
  }

  .opens {
    cursor: pointer;
  }

  .perch {
    position: absolute;
    inset: 0;
    display: grid;
    grid:
      minmax(0, calc(var(--_y) - 32px)) max-content / minmax(0, calc(var(--_x) + 16px))
      max-content;
    pointer-events: none;
  }

  .before,
  .before > * {
    scale: -1 1;
  }

  [part="tooltip"] {
    grid-area: 2 / 2;
    display: grid;
    gap: 2px;
    min-width: 120px;
    max-width: min(280px, 80cqw);
    padding: 6px 10px;
    border: var(--_line);
    border-radius: var(--_corner);
    background: var(--_surface);
    box-shadow: 0 4px 12px #0002;
    font-variant-numeric: tabular-nums;

    p {
      display: flex;
      align-items: center;
      gap: 6px;

      b {
        flex: none;
        margin-inline-start: auto;
        padding-inline-start: 8px;
      }
    }
  }

  .under {
    display: flex;
    align-items: end;
    justify-content: end;
    margin: 8px -6px 0;

    p {
      padding: 4px 6px;
      line-height: 1rem;
    }

    button {
      min-height: 24px;
      gap: 6px;
      background: none;
      font-size: inherit;
      font-weight: 400;
    }

    > button {
      flex: none;
    }
  }

  [part="legend"] {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    column-gap: 2px;

    b {
      flex: none;
    }

    [aria-pressed="false"] {
      text-decoration: line-through;

      i {
        background: none;
        box-shadow: inset 0 0 0 1px;
      }
    }
  }

  [part="pager"] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-top: var(--_sm);

    button {
      padding: 0 5px;
    }
  }

  .sheet {
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-size: 0.8125rem;
    overflow-wrap: break-word;
  }

  th,
  td {
    padding: 4px 0;
    border-bottom: var(--_line);
    font-weight: 400;
    text-align: start;

    + * {
      padding-inline-start: 12px;
      text-align: end;
    }
  }

  @media (forced-colors: active) {
    /* A look pack's colours and the host's theme suit their own surface, and the user's has replaced it. */
    .series {
      color: var(--_usual);
      color-scheme: light dark;
    }

    .grid,
    .guide {
      stroke: CanvasText;
    }
  }
`;
