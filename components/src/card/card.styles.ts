import { css } from "lit";

export const cardStyles = css`
  img {
    width: 100%;
    max-height: 220px;
    aspect-ratio: 2;
    object-fit: cover;
    vertical-align: top;
    background: var(--_fill);
  }

  article {
    display: grid;
    gap: 12px;
    padding: var(--_md);
  }

  header:not(:has(*)) {
    display: none;
  }

  h2 a {
    color: inherit;
  }

  article > dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(104px, 1fr));
    gap: 12px var(--_md);
    font-variant-numeric: tabular-nums;

    > div > dt {
      margin-bottom: 2px;
      font-size: 0.75rem;
    }

    > .wide {
      grid-column: 1 / -1;
    }
  }

  header:has(*) ~ dl {
    padding-top: 12px;
    border-top: var(--_line);
  }
`;
