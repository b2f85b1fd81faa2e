import { css } from "lit";

export const listStyles = css`
  ul {
    padding: 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--_sm) 12px;
    padding: 10px var(--_md);

    & + & {
      border-top: var(--_line);
    }
  }

  img {
    width: 40px;
    height: 40px;
    border-radius: var(--_corner);
    object-fit: cover;
    background: var(--_fill);
  }

  .text {
    flex: 1 1 160px;

    > dl {
      display: flex;
      flex-wrap: wrap;
      font-size: 0.8125rem;

      > div {
        display: flex;
        gap: 6px;

        > dt {
          flex: none;
          max-width: 160px;
        }
      }
    }
  }

  [part="item-title"] {
    font-weight: 500;
  }

  .below {
    flex-basis: 100%;
  }

  .sorts {
    display: flex;
    flex-wrap: wrap;
    margin-inline: -6px;
  }
`;
