// An image's `onload` or `onerror` may call a function that is still held, so its event waits.
let missed: [Element, Event][] | undefined = [];

function keep(event: Event): void {
  const target = event.target as Element;
  if (!missed || target.localName === "script" || !target.hasAttribute(`on${event.type}`)) return;
  event.stopPropagation();
  missed.push([target, event]);
}

document.addEventListener("load", keep, true);
document.addEventListener("error", keep, true);
// The browser's own event comes before the held scripts run, and ours after them.
addEventListener("DOMContentLoaded", ({ isTrusted }) => {
  if (isTrusted) return;
  const events = missed ?? [];
  missed = undefined;
  for (const [target, event] of events) target.dispatchEvent(event);
});
