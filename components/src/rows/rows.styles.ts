import { css } from "lit";

export const rowsStyles = css`
  [part="frame"] {
    container-type: inline-size;
  }

  [part="toolbar"],
  [part="pager"] {
    display: flex;
    align-items: center;
    gap: var(--_sm);
    padding: var(--_sm) var(--_md);
  }

  [part="toolbar"] {
    flex-wrap: wrap;
    padding-block: 12px;
    border-bottom: var(--_line);

    h2 {
      flex: 100 1 auto;
    }
  }

  [part="filter"] {
    flex: 1 1 180px;
  }

  [part="pager"] {
    border-top: var(--_line);
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;

    p {
      flex: 1;
    }

    button {
      width: 28px;
      padding: 0;
    }
  }

  .sort {
    gap: 2px;
    border: 0;
    text-align: inherit;

    &.active {
      color: var(--_text);
    }

    &:not(.active, :hover, :focus-visible) svg {
      opacity: 0.45;
    }
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
`;
