/**
 * Runs inside a View, so it closes over nothing. It gives `window.user`, who reads and presses only
 * what is drawn, through every shadow root and slot.
 */
export function installUser(): void {
  const inside = (node) =>
    node.shadowRoot?.childNodes ??
    (node.assignedNodes?.().length ? node.assignedNodes() : node.childNodes);
  const drawn = (node) =>
    [...inside(node)].flatMap((child) => {
      if (!(child instanceof Element)) return child instanceof Text ? [child] : [];
      return child.inert || getComputedStyle(child).display === "none"
        ? []
        : [child, ...drawn(child)];
    });
  const textOf = (node) =>
    drawn(node)
      .flatMap((each) => (each instanceof Text ? each.data : []))
      .join(" ")
      .replace(/[\u2066-\u2069]/g, "")
      .replace(/\s+/g, " ")
      .trim();
  const all = (selector, root = document.body) =>
    drawn(root).filter((each) => each.matches?.(selector));
  const nameOf = (each) => each.getAttribute("aria-label") ?? textOf(each.labels?.[0] ?? each);
  const find = (selector, name, row?) => {
    const root = row
      ? all("[part=row]").find((each) => ` ${textOf(each)} `.includes(` ${row} `))
      : document.body;
    return root && all(selector, root).find((each) => nameOf(each) === name);
  };
  const CONTROLS = "input, select, textarea";
  const isOff = (button) => button.disabled || button.getAttribute("aria-disabled") === "true";

  window.user = {
    text: () => textOf(document.body),
    texts: (selector) => all(selector).map(textOf),
    /** Those that are off are in brackets. */
    buttons: () => all("button").map((each) => (isOff(each) ? `(${nameOf(each)})` : nameOf(each))),
    value: (name) => find(CONTROLS, name)?.value,
    box: (name) => find("button", name)?.getBoundingClientRect().toJSON(),
    press(name, row) {
      const target = find("button, [type=checkbox], [role=option]", name, row);
      if (!target || isOff(target)) return false;
      target.click();
      return true;
    },
    fill(name, value) {
      const control = find(CONTROLS, name);
      if (!control) return false;
      if (control.options) {
        control.selectedIndex = [...control.options].findIndex(({ text }) => text === value);
        if (control.selectedIndex < 0) return false;
      } else control.value = value;
      for (const type of ["input", "change"])
        control.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
      return true;
    },
  };
}
