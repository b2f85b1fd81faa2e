// These run inside a View, so each must stand alone.

import type axeCore from "axe-core";

/** Whether any text, picture or control can be seen, shadow trees included. */
export function showsSomething(): boolean {
  const seen = (element: Element): boolean => {
    const { width, height } = element.getBoundingClientRect();
    return (
      width > 1 &&
      height > 1 &&
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    );
  };
  const isContent = (element: Element): boolean =>
    element.matches("img, svg, canvas, video, iframe, input, select, textarea, progress, meter") ||
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  const search = (root: ParentNode): boolean =>
    [...root.querySelectorAll("*")].some(
      (element) =>
        (isContent(element) && seen(element)) || (element.shadowRoot && search(element.shadowRoot)),
    );
  return innerHeight > 0 && search(document);
}

export interface AxeViolation {
  id: string;
  help: string;
  targets: string[];
}

/** `backdrop` is the host's background, which axe cannot see through the frame. */
export async function runAxe(backdrop: string): Promise<AxeViolation[]> {
  const { axe } = window as unknown as { axe: typeof axeCore };
  const root = document.documentElement;
  if (getComputedStyle(root).backgroundColor === "rgba(0, 0, 0, 0)")
    root.style.backgroundColor = backdrop;
  // A View is part of someone else's page, so the rules about whole pages do not apply.
  const pageRules = [
    "bypass",
    "document-title",
    "html-has-lang",
    "landmark-one-main",
    "page-has-heading-one",
    "region",
  ];
  const rules = Object.fromEntries(pageRules.map((id) => [id, { enabled: false }]));
  const { violations } = await axe.run(document, { rules, iframes: false, preload: false });
  return violations.map(({ id, help, nodes }) => ({
    id,
    help,
    targets: nodes.map(({ target }) => target.flat().join(" ")),
  }));
}
