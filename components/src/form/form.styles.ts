import { css } from "lit";

export const formStyles = css`
  h2 {
    padding: 12px var(--_md);
    border-bottom: var(--_line);
  }

  form {
    padding: var(--_md);
  }

  .fields {
    display: grid;
    gap: var(--_md);

    &:has(*) + .outcome {
      margin-top: var(--_md);
    }
  }

  [part="field"] {
    display: grid;
    align-content: start;
    gap: 4px;
    padding: 0;
    border: 0;
  }

  [part="label"] {
    padding: 0;
    font-weight: 500;
  }

  legend {
    margin-bottom: 4px;
  }

  .optional {
    margin-inline-start: var(--_sm);
    color: var(--_muted);
    font-size: 0.75rem;
    font-weight: 400;
  }

  .box {
    width: 100%;
    height: 36px;

    &[aria-invalid] {
      border-color: var(--_danger);
      outline-color: var(--_danger);
    }
  }

  input.box,
  textarea {
    unicode-bidi: plaintext;
  }

  textarea.box {
    height: auto;
    padding-block: 7px;
    resize: vertical;
  }

  .json {
    font-family: var(--font-mono, ui-monospace, monospace);
  }

  [part="hint"],
  [part="error"] {
    font-size: 0.8125rem;
    white-space: pre-line;
  }

  [part="error"] {
    color: var(--_danger);
  }

  .check {
    display: flex;
    align-items: center;
    gap: var(--_sm);
    min-height: 24px;

    input {
      flex: none;
      width: 16px;
      height: 16px;
      accent-color: var(--_brand);
    }

    ~ p {
      padding-inline-start: calc(16px + var(--_sm));
    }
  }

  div.choices {
    display: flex;
    flex-wrap: wrap;
    gap: 4px var(--_md);
  }

  .group > .fields {
    gap: 12px;
    padding: 12px;
    border: var(--_line);
    border-radius: min(var(--_radius), 8px);
  }

  .list-item {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    gap: 4px;
    margin-bottom: 4px;

    > button {
      height: 36px;
    }

    /* An item is labelled for screen readers only: the list's own label is right above. */
    > * > :is(.caption, legend) {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  .add {
    justify-self: start;
    padding-inline-start: 6px;
  }

  [part="notice"] {
    margin-bottom: 12px;
  }

  button[part="submit"] {
    min-height: 36px;
    padding: 0 var(--_md);
    border-color: transparent;
    background: var(--_brand);
    color: var(--vp-color-on-brand, light-dark(#fff, #18181b));
    font-size: inherit;

    &:hover:not([aria-disabled="true"]) {
      opacity: 0.9;
    }
  }
`;
