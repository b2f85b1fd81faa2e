/** A timer, not an animation frame: browsers hold those back while a host hides the frame. */
const BATCH_MS = 16;
const SETTLE_MS = 120;
const LATE_LAYOUT_EVENTS = ["resize", "load", "transitionend", "animationend"];

/**
 * Reports the page's height whenever it changes, until `signal` aborts. `inlineHeight` is the last
 * report before the View left inline mode, if it is now returning.
 *
 * A page sized from its frame (`100vh` plus a margin) grows with every report. So a change that
 * comes together with a resize is suspect. It is reported once things are quiet, and if that report
 * is echoed too, the height only follows the frame and we leave it.
 */
export function watchHeight(
  self: Window,
  measure: () => number,
  report: (height: number) => void,
  signal: AbortSignal,
  inlineHeight?: number,
): void {
  let height = 0;
  let frame = self.innerHeight;
  let echoes = 0;
  let mutated = false;
  let warned = false;
  let batch: number | undefined;
  let settling: number | undefined;

  const check = (): void => {
    // A script that streams content in can pass for an echo, so it gets more chances.
    const allowedEchoes = mutated ? 4 : 1;
    mutated = false;
    batch = undefined;
    if (!self.innerWidth) return;
    const previous = height;
    const resized = frame !== self.innerHeight;
    height = measure();
    frame = self.innerHeight;
    if (height === previous) {
      if (resized) echoes = 0;
      return;
    }
    clearTimeout(settling);
    if (!resized || !previous) {
      echoes = 0;
      report(height);
    } else if (Math.abs(height - frame) <= 2) {
      // The page fills the frame, give or take the frame's border. Reporting would make it creep.
    } else if (echoes < allowedEchoes) {
      settling = setTimeout(() => {
        echoes++;
        report(height);
      }, SETTLE_MS);
    } else if (height > frame && !warned) {
      warned = true;
      console.warn('This View grows with its frame. Remove 100vh, or use sizing: "manual".');
    }
  };
  const schedule = (): void => {
    batch ??= setTimeout(check, BATCH_MS);
  };

  const boxes = new ResizeObserver(schedule);
  const observeBoxes = (): void => {
    boxes.disconnect();
    // A body that fills the frame keeps its size while its children change theirs.
    for (const box of self.document.querySelectorAll("html,body,body>*")) boxes.observe(box);
  };
  const mutations = new MutationObserver((records) => {
    mutated = true;
    if (records.some(({ target }) => target.contains(self.document.body))) observeBoxes();
    schedule();
  });

  if (inlineHeight) {
    // The frame may still have its fullscreen size, which a page that fills it would now measure.
    report(inlineHeight);
    batch = setTimeout(check, 3 * SETTLE_MS);
  }
  schedule();
  observeBoxes();
  mutations.observe(self.document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  const options = { capture: true, signal };
  // `load` events of images stop at the document, and never reach the window.
  for (const target of [self, self.document]) {
    for (const type of LATE_LAYOUT_EVENTS) target.addEventListener(type, schedule, options);
  }
  self.document.fonts.addEventListener("loadingdone", schedule, options);
  signal.addEventListener("abort", () => {
    boxes.disconnect();
    mutations.disconnect();
    clearTimeout(batch);
    clearTimeout(settling);
  });
}
