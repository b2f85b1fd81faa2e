import { css } from "lit";

export const listStyles = css`
  ul {
    padding: 0;
    list-style: none;
  }

  li + li {
    border-top: var(--_line);
  }

  [part="state"]:has(ul) {
    padding: 0;
  }

  .text > .bone {
    height: 1lh;
    margin: 0;
    scale: 1 0.6;
  }

  [part="row"],
  .ghost {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--_sm) 12px;
    padding: 10px var(--_md);
  }

  [part="image"],
  .ghost > .picture {
    width: 40px;
    height: 40px;
    margin: 0;
    border-radius: var(--_corner);
    object-fit: cover;
    background: var(--_fill);
  }

  .text {
    position: relative;
    flex: 1 1 160px;

    /* Prose leads, and who wrote it and when share the line above. */
    &:has([part="description"]) > [part$="title"] {
      display: inline;
      margin-inline-end: var(--_sm);
      font-size: 0.8125rem;
    }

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

  /* With room, and no prose to run under them, the facts stand at the end of the row. */
  @container (width >= 520px) {
    .text:has(> [part="item-title"]):not(:has([part="description"])) {
      display: grid;
      grid-template-columns: 1fr fit-content(60%);

      > dl {
        grid-area: 1 / 2 / span 2;
        place-content: center end;
        padding-inline-start: var(--_md);
      }
    }
  }

  [part="item-title"] {
    font-weight: 500;
  }
`;
