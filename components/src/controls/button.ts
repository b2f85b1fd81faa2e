import { html, nothing } from "lit";

interface ButtonOptions {
  /** A class, which is also the button's part. */
  look?: string;
  /** Its accessible name, where the content does not give it. */
  name?: string;
  /** Finds the button again after a redraw. */
  key?: string;
  /** Not the `disabled` attribute, which would drop the keyboard's focus. */
  off?: boolean;
  /** Whether each click of a double click counts, as when turning pages. */
  repeats?: boolean;
}

/** The second half of a double click may land on a new button, so by default it is ignored. */
export function renderButton(
  content: unknown,
  press: (button: HTMLElement) => void,
  { look = "", name, key, off, repeats }: ButtonOptions = {},
): unknown {
  const onClick = ({ detail, currentTarget }: MouseEvent) => {
    if (!off && (repeats || detail < 2)) press(currentTarget as HTMLElement);
  };
  return html`
    <button
      type="button"
      part="button ${look}"
      class=${look}
      aria-label=${name ?? nothing}
      aria-disabled=${!!off}
      data-key=${key ?? nothing}
      @click=${onClick}
    >
      ${content}
    </button>
  `;
}
