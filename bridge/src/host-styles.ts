import type { HostContext } from "./protocol.js";

// `Intl.Locale` knows this too, but not in every engine, and it is slow to load.
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b|-arab/i;

let applied: Record<string, string | undefined> = {};
let fontSheet: HTMLStyleElement | undefined;

/** Makes the page follow the host's theme, language, variables and fonts. */
export const applyHostStyles = ({ theme, locale, styles }: HostContext): void => {
  const root = document.documentElement;
  // A frame whose scheme differs from its host's is painted on an opaque backdrop.
  if (theme) root.dataset.theme = root.style.colorScheme = theme;
  if (locale) root.dir = RIGHT_TO_LEFT.test((root.lang = locale)) ? "rtl" : "ltr";

  const variables = styles?.variables ?? applied;
  for (const name in { ...applied, ...variables }) {
    if (name.startsWith("--")) root.style.setProperty(name, variables[name] ?? "");
  }
  applied = variables;

  const fonts = styles?.css?.fonts;
  if (fonts && fonts !== fontSheet?.textContent) {
    (fontSheet ??= document.head.appendChild(document.createElement("style"))).textContent = fonts;
  }
};
