/** Resolves once the page's own scripts have had their turn to set options or connect. */
export function pageParsed({ document }: Window): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
    else setTimeout(resolve);
  });
}
