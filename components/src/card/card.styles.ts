import { css } from "lit";

export const cardStyles = css`
  .parts > img,
  .bone.picture {
    width: 100%;
    height: auto;
    max-height: 220px;
    margin: 0;
    aspect-ratio: 2;
    object-fit: cover;
    vertical-align: top;
    background: var(--_fill);
  }

  .card {
    container-type: inline-size;
  }

  [part="state"]:has(.card) {
    padding: 0;
  }

  /* A picture across a wide card would be cropped to a strip, so it goes beside the text. */
  @container (width >= 560px) {
    .parts:has(> img:not([hidden]), > .picture) {
      display: grid;
      grid-template-columns: 2fr 3fr;

      > :is(img, .picture) {
        height: 100%;
        max-height: none;
        aspect-ratio: 4 / 3;
      }
    }
  }

  article {
    padding: var(--_md);

    > * + :is([part="description"], .prose) {
      margin-top: var(--_sm);
    }

    > .actions {
      margin-top: var(--_md);
    }

    h2,
    .title {
      font-size: 1.0625rem;
    }

    .bone {
      height: 1lh;
      margin: 0;
      scale: 1 0.6;
    }

    > .bone.button {
      width: 96px;
      height: 28px;
      margin-top: var(--_md);
      scale: none;
    }

    > * + dl {
      margin-top: 12px;
      padding-top: 12px;
      border-top: var(--_line);
    }

    > dl {
      grid-template-columns: repeat(auto-fill, minmax(104px, 1fr));
      gap: 12px var(--_md);

      > div {
        display: block;
      }

      > .long {
        grid-column: 1 / -1;
      }
    }
  }
`;
