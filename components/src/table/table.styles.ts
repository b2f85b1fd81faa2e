import { css } from "lit";

export const tableStyles = css`
  .scroller {
    position: relative;
    overflow-x: auto;
    scrollbar-width: thin;
    container-type: scroll-state;
    /* A shadow at each edge that has more columns. A cover scrolls with the table and hides it. */
    background:
      linear-gradient(90deg, var(--_surface) 12px, #0000 0 calc(100% - 12px), var(--_surface) 0)
        local,
      linear-gradient(90deg, #8883, #0000 12px calc(100% - 12px), #8883);
  }

  table {
    width: 100%;
    border-spacing: 0;
    overflow-wrap: break-word;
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
    vertical-align: middle;

    .sort {
      margin-inline: -6px;
      vertical-align: top;
    }
  }

  [part="row"] {
    > td {
      border-top: var(--_line);
    }
  }

  /* Words may wrap, and a long value anywhere. An id, a number or a date keeps to one line. */
  .whole bdi {
    white-space: nowrap;
  }

  .long {
    min-width: 160px;
    overflow-wrap: anywhere;
  }

  /* The buttons stay in reach while the columns scroll. */
  .controls {
    position: sticky;
    inset-inline-end: 0;
    width: 0;
    padding-block: 6px;
    background: var(--_surface);

    /* They cover the edge's shadow. */
    @container scroll-state(scrollable: inline-end) {
      border-inline-start: var(--_line);
    }

    .actions {
      width: max-content;
    }
  }

  .below {
    padding-top: 0;

    /* A row's question or outcome stays in sight while the columns scroll. */
    > * {
      position: sticky;
      inset-inline: var(--_md);
      max-width: calc(100cqw - 2 * var(--_md));
    }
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
      thead,
      tbody,
      tr,
      td {
        display: block;
        width: auto;
      }

      thead tr {
        display: flex;
        flex-wrap: wrap;
        gap: 0 12px;
        padding: 4px var(--_md);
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

        bdi {
          white-space: pre-line;
        }

        &::before {
          content: attr(data-label);
          color: var(--_muted);
        }
      }

      .actions {
        width: auto;
        margin-top: 4px;
      }
    }
  }
`;
