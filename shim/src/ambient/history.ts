/**
 * A `srcdoc` page may not change its URL, and routers answer that error by navigating away. Such
 * an entry keeps its state and its hash.
 */
export function keepHistory(): void {
  for (const name of ["pushState", "replaceState"] as const) {
    const change = history[name].bind(history);
    history[name] = (state, title, url) => {
      try {
        change(state, title, url);
      } catch {
        change(state, title, location.href.split("#")[0] + String(url).replace(/^[^#]*/, ""));
      }
    };
  }
}
