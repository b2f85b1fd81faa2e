/** Resolves once the page's own scripts have had their turn to set options or connect. */
export const pageParsed = (): Promise<unknown> =>
  new Promise((resolve) => {
    if (globalThis.document?.readyState === "loading")
      addEventListener("DOMContentLoaded", resolve);
    else setTimeout(resolve);
  });
