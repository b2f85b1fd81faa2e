import { css } from "lit";

export const tableStyles = css`
  .scroller {
    position: relative;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-spacing: 0;
    overflow-wrap: break-word;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 10px var(--_sm);
    text-align: start;
    vertical-align: baseline;

    &:first-child {
      padding-inline-start: var(--_md);
    }

    &:last-child {
      padding-inline-end: var(--_md);
    }
  }

  th {
    padding-block: 4px;

    .sort {
      margin-inline: -6px;
    }
  }

  [part="row"] {
    > td {
      border-top: var(--_line);
    }

    &:hover {
      background: color-mix(in srgb, var(--_fill) 50%, transparent);
    }
  }

  /* A short value keeps to one line. A long one wraps, even if it has no spaces. */
  .short {
    white-space: nowrap;

    bdi {
      white-space: inherit;
    }
  }

  .long {
    min-width: 160px;
    overflow-wrap: anywhere;
  }

  .controls {
    width: 0;
    padding-block: 6px;
    white-space: nowrap;

    button {
      flex: none;
    }
  }

  .below {
    padding-top: 0;
  }

  .numeric {
    text-align: end;

    .sort {
      flex-direction: row-reverse;
    }
  }

  /* Where columns would not fit, each row becomes a block of labelled values. */
  @container (width < 480px) {
    .stacks {
      &,
      tbody,
      tr,
      td {
        display: block;
        width: auto;
      }

      thead {
        display: block;

        tr {
          display: flex;
          flex-wrap: wrap;
          gap: 0 12px;
          padding: 4px var(--_md);
        }
      }

      th,
      [part="row"] > td {
        padding: 0;
        border: 0;
        text-align: start;
      }

      .sort {
        flex-direction: row;
      }

      [part="row"] {
        display: grid;
        gap: 4px;
        padding: 12px var(--_md);
        border-top: var(--_line);
      }

      [data-label] {
        display: grid;
        grid-template-columns: 36% minmax(0, 1fr);
        gap: var(--_sm);
        overflow-wrap: anywhere;
        white-space: normal;

        &::before {
          content: attr(data-label);
          color: var(--_muted);
        }
      }

      .actions {
        flex-wrap: wrap;
        margin-top: 4px;
      }
    }
  }
`;
