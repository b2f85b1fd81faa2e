const px = parseFloat;

/** The lowest edge of a node in the viewport, with its margin and whatever spills out of it. */
function bottomOf(node: Node | null): number {
  if (node instanceof Text) {
    const range = new Range();
    range.selectNode(node);
    const { bottom, height } = range.getBoundingClientRect();
    return height ? bottom : -Infinity;
  }
  if (!(node instanceof Element)) return -Infinity;
  const { display, position, overflowY, marginBottom } = getComputedStyle(node);
  const { top, bottom, height } = node.getBoundingClientRect();
  if (display === "contents") return lowest(node);
  const spill = overflowY === "visible" ? node.scrollHeight : 0;
  if (position === "fixed" || !(height || spill)) return -Infinity;
  // A last child that ends where its parent ends has a margin that collapses through it.
  const last = node.lastElementChild;
  const flush = spill && last?.getBoundingClientRect().bottom === bottom;
  return Math.max(bottom + px(marginBottom), top + spill, flush ? bottomOf(last) : -Infinity);
}

function lowest(parent: Element): number {
  return [...parent.childNodes].reduce((edge, child) => Math.max(edge, bottomOf(child)), -Infinity);
}

/**
 * Returns a function that measures the height the page needs. It restyles nothing, since that
 * collapses percentage heights.
 *
 * `<html>` and `<body>` often just fill the frame (`100%`, `100vh`, quirks mode), and then only
 * their content counts. But a box with a height of its own also fills the frame once the host has
 * fitted it. So whenever a box differs from the frame, we note whether it exceeds its content.
 */
export function heightMeasurer(self: Window): () => number {
  const hasOwnHeight = new WeakMap<Element, boolean>();

  const around = (content: number, box: Element): number => {
    const style = getComputedStyle(box);
    const margin = px(style.marginBottom);
    const inset = px(style.paddingBottom) + px(style.borderBottomWidth);
    const { bottom, height } = box.getBoundingClientRect();
    const own = height ? bottom + margin + self.scrollY : 0;
    const needed = content && content + inset + margin;
    const fills = [px(style.height), own].some((size) => Math.abs(size - self.innerHeight) < 1);
    if (!fills) hasOwnHeight.set(box, own > needed);
    return fills && !hasOwnHeight.get(box) ? needed : Math.max(own, needed);
  };

  return () => {
    const { body, documentElement } = self.document;
    const inBody = body && around(Math.max(0, lowest(body) + self.scrollY), body);
    return inBody ? Math.ceil(around(inBody, documentElement)) : 0;
  };
}
