import { asObject } from "./json.js";
import type { HostContext } from "./protocol.js";

// `Intl.Locale` knows this too, but not in every engine, and it is slow to load.
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|iw|ps|sd|ug|ur|yi)\b(?!-latn)|-(arab|hebr)\b/i;

/** Returns a function that makes the page follow the host's theme, language, variables and fonts. */
export function hostStyler(document: Document): (context: HostContext) => void {
  let applied: string[] = [];
  let fontSheet: HTMLStyleElement | undefined;

  return ({ theme, locale, styles }) => {
    const root = document.documentElement;
    // A frame whose scheme differs from its host's is painted on an opaque backdrop.
    if (theme === "light" || theme === "dark") root.dataset.theme = root.style.colorScheme = theme;
    if (typeof locale === "string") {
      root.lang = locale;
      root.dir = RIGHT_TO_LEFT.test(locale) ? "rtl" : "ltr";
    }
    if (styles?.variables) {
      for (const name of applied) root.style.removeProperty(name);
      applied = [];
      for (const [name, value] of Object.entries(asObject(styles.variables))) {
        if (!name.startsWith("--") || typeof value !== "string") continue;
        root.style.setProperty(name, value);
        applied.push(name);
      }
    }
    const fonts = styles?.css?.fonts;
    if (typeof fonts === "string" && fonts !== fontSheet?.textContent) {
      fontSheet ??= document.head.appendChild(document.createElement("style"));
      fontSheet.textContent = fonts;
    }
  };
}
