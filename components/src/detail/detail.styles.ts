import { css } from "lit";

export const detailStyles = css`
  h2 {
    padding: 12px var(--_md);
  }

  h2 + dl {
    border-top: var(--_line);
  }

  [part="frame"] > dl {
    gap: var(--_sm) var(--_md);
    padding: var(--_md);
  }
`;
