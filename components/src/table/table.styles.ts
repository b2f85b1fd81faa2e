import { css } from "lit";

export const tableStyles = css`
  .scroller {
    position: relative;
    overflow-x: auto;
    /* A container query takes no variable, but its em is this: the width under which rows stack. */
    container-type: inline-size;
    font-size: 520px;
    scrollbar-width: thin;
    /* A shadow at each edge that has more columns. A cover scrolls with the table and hides it. */
    background:
      linear-gradient(90deg, var(--_surface) 12px, #0000 0 calc(100% - 12px), var(--_surface) 0)
        local,
      linear-gradient(90deg, #8883, #0000 12px calc(100% - 12px), #8883);
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-size: 0.875rem;
    overflow-wrap: break-word;
  }

  th,
  td {
    padding: 10px var(--_sm);
    text-align: start;

    &:first-child {
      padding-inline-start: var(--_md);
    }

    &:last-child {
      padding-inline-end: var(--_md);
    }
  }

  thead :is(th, td) {
    padding-block: 4px;
    color: var(--_muted);
    font-size: 0.8125rem;
    font-weight: 500;
    white-space: nowrap;
  }

  .sort {
    margin-inline: -6px;
    vertical-align: middle;
  }

  [part="row"] > td {
    border-top: var(--_line);
  }

  .main {
    font-weight: 500;
  }

  /* Words may wrap, and a long value anywhere. An id, a number or a date keeps to one line. */
  .whole bdi {
    white-space: nowrap;
  }

  .long {
    min-width: 160px;
    overflow-wrap: anywhere;
  }

  .numeric {
    text-align: end;

    .sort {
      flex-direction: row-reverse;
    }
  }

  /* As high as a stacked row. */
  @container (width < 520px) {
    .bone {
      margin-block: 22px;
    }
  }

  /* Where columns would not fit, a row is its main value over a line of the others, as in mail. */
  @container (width < 1em) {
    .stacks {
      &,
      thead,
      tbody {
        display: block;
      }

      tr {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 2px var(--_sm);
        padding: 2px var(--_md);

        > * {
          width: auto;
          min-width: 0;
          padding: 0;
          border: 0;
          text-align: start;
        }
      }

      [part="row"] {
        padding-block: var(--_sm);
        border-top: var(--_line);

        /* Ends the first line. */
        &::before {
          content: "";
          width: 100%;
        }
      }

      .sort {
        flex-direction: row;
      }

      [part="cell"] {
        display: flex;
        gap: 4px;
        color: var(--_muted);
        font-size: 0.8125rem;
        overflow-wrap: anywhere;

        bdi {
          white-space: pre-line;
        }
      }

      .main,
      .amount {
        order: -1;
        color: inherit;
        font-size: inherit;
      }

      .main {
        flex: 1 1 40%;
      }

      .named::before {
        content: attr(data-label);
        flex: none;
        max-width: 50cqw;
      }

      .blank:not(.main),
      th:not(:has(button)) {
        display: none;
      }
    }
  }
`;
