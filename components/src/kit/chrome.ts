import { adoptStyles, css } from "lit";
import { baseStyles } from "../base/base.styles.js";
import { toneStyles } from "../base/tone.styles.js";
import { controlStyles } from "../controls/controls.styles.js";
import { feedbackStyles } from "../controls/feedback.js";

const chromeStyles = css`
  nav,
  footer:has(button, p) {
    padding: 12px var(--_md);
    border-top: var(--_line);
  }

  nav {
    padding: 6px var(--_sm);
    border-top: 0;
    border-bottom: var(--_line);

    .quiet {
      padding-inline: 4px var(--_sm);
    }
  }

  footer > :has(button, p) ~ :has(button, p),
  footer p + p {
    margin-top: var(--_sm);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_sm);

    > button {
      min-height: 32px;
      padding-inline: 12px;
    }
  }

  .more {
    flex: 1;
  }

  .danger {
    color: var(--_danger);
  }
`;

const styles = [baseStyles, toneStyles, controlStyles, feedbackStyles, chromeStyles];

/** A styled place for the kit's own controls, in one of an element's slots. */
export function createChrome(element: Element, slot: string): ShadowRoot {
  const holder = element.appendChild(Object.assign(document.createElement("div"), { slot }));
  const root = holder.attachShadow({ mode: "open" });
  adoptStyles(root, styles);
  return root;
}

/** Lets a table or a list show the kit's controls among its rows. */
export function styleRowControls({ shadowRoot }: Element): void {
  shadowRoot!.adoptedStyleSheets.push(feedbackStyles.styleSheet!, chromeStyles.styleSheet!);
}
