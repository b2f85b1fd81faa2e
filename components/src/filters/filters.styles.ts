import { css } from "lit";

export const filtersStyles = css`
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding: 12px var(--_md);
    font-size: 0.8125rem;
  }

  [part="filter"] {
    position: relative;
    display: flex;
    align-items: center;
    max-width: 100%;
    border: var(--_line);
    border-radius: var(--_corner);

    &:has(.box:focus-visible) {
      outline: 2px solid var(--_brand);
      outline-offset: -1px;
    }

    &:has([aria-invalid]) {
      border-color: var(--_danger);
      outline-color: var(--_danger);
    }

    .box {
      display: block;
      min-width: 28px;
      max-width: 100%;
      height: 26px;
      padding-block: 0;
      padding-inline-start: 6px;
      border: 0;
      outline: 0;
      background-color: var(--_surface);
      font-weight: 500;
      text-overflow: ellipsis;
      field-sizing: content;

      &::placeholder {
        font-weight: 400;
      }
    }

    select.box {
      cursor: pointer;
    }
  }

  [part="state"]:has(.bar) {
    padding: 0;
  }

  [part="filter"].bone {
    width: auto;
    height: auto;
    margin: 0;
    border-color: #0000;

    > * {
      visibility: hidden;
    }
  }

  .text .box {
    width: 140px;
  }

  @supports not (field-sizing: content) {
    .number .box {
      width: 72px;
    }
  }

  .date .box {
    width: calc(12ch + 38px);
  }

  .datetime .box {
    width: calc(18ch + 38px);
  }

  [part="label"] {
    flex: none;
    max-width: 140px;
    padding-inline-start: 10px;
    color: var(--_muted);
  }

  .list > div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  .toggle {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 26px;
    padding-inline: 10px;
    cursor: pointer;

    .list &:not(:last-child) {
      padding-inline-end: 2px;
    }

    input {
      flex: none;
      accent-color: var(--_brand);
    }
  }

  .notes p {
    margin: -4px var(--_md) 12px;
    font-size: 0.8125rem;
  }

  [part="hint"] {
    color: var(--_muted);
  }
`;
