import { css } from "lit";

export const compareStyles = css`
  [part="frame"] {
    container-type: inline-size;
  }

  [part="state"]:has(table) {
    padding: 0;
  }

  .wide {
    position: relative;
    overflow-x: auto;
    outline-offset: -2px;
  }

  table,
  thead,
  tbody,
  tfoot {
    display: block;
  }

  table {
    --_label: clamp(96px, 18cqi, 180px);
    --_least: 120px;
    width: 100%;
    min-width: calc(var(--_label) + var(--_count) * var(--_least) + 2 * var(--_md));
    padding: var(--_md) var(--_md) 6px;
  }

  [part="toolbar"] ~ * table {
    padding-top: var(--_sm);
  }

  tr {
    display: grid;
    grid-template-columns: var(--_label) repeat(var(--_count), minmax(0, 280px));
    column-gap: 12px;
    padding-block: 10px;

    thead & {
      padding-top: 0;
    }

    :is(tbody, tfoot) & {
      border-top: var(--_line);
    }

    tfoot & {
      padding-top: 12px;
    }
  }

  th,
  td {
    padding: 0;
    text-align: start;
    overflow-wrap: break-word;
  }

  .picture,
  .picture.bone {
    margin-bottom: var(--_sm);
  }

  [part="item-title"] {
    font-weight: 600;
  }

  tbody th {
    color: var(--_muted);
    font-weight: 400;
  }

  /* The labels stay while the objects scroll. */
  @container (width >= 520px) {
    .wide tr > :first-child {
      position: sticky;
      z-index: 1;
      inset-inline-start: 0;
      margin-inline-start: calc(-1 * var(--_md));
      padding-inline-start: var(--_md);
      background: var(--_surface);
    }
  }

  .yes {
    display: flex;
    align-items: center;
    gap: 4px;

    svg {
      color: var(--_tone);
      scale: none;

      @media (forced-colors: active) {
        color: inherit;
      }
    }
  }

  .gone {
    color: var(--_muted);
    text-decoration: line-through;
  }

  button {
    flex: auto;
    min-height: 32px;
  }

  .cut {
    padding: 0 var(--_md) 12px;
    font-size: 0.8125rem;
  }

  .bone:not(.picture) {
    height: calc(1lh - 8px);
    margin-block: 4px;
  }

  .bone.button {
    width: auto;
    height: 32px;
    margin: 0;
  }

  /* With no room for a column of labels, each stands above its values, and stays as they scroll. */
  @container (width < 520px) {
    table {
      --_label: 0px;
      /* Three fit on a phone. More must scroll, and may as well have room. */
      --_least: min(var(--_count) * 27px, 108px);
      font-size: 0.8125rem;
    }

    tr {
      grid-template-columns: repeat(var(--_count), minmax(0, 1fr));
      gap: 2px var(--_sm);
      padding-block: var(--_sm);
    }

    tbody th {
      grid-column: 1 / -1;
      font-size: 0.75rem;

      span {
        position: sticky;
        inset-inline-start: var(--_md);
      }

      .bone {
        width: 64px;
      }
    }

    .corner {
      position: absolute;
    }
  }
`;
