import { css } from "lit";

export const detailStyles = css`
  h2 {
    padding: 12px var(--_md);
  }

  h2 + dl {
    border-top: var(--_line);
  }

  [part="frame"] > dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: var(--_sm) 24px;
    padding: var(--_md);
    font-variant-numeric: tabular-nums;
  }
`;
