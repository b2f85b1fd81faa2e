import { HELD } from "./held-type.js";
import { deliver } from "./parent.js";

const MODULE_RAN = "allternit:module-ran";

function nextEvent(target: EventTarget, ...types: string[]): Promise<unknown> {
  return new Promise((resolve) => {
    for (const type of types) target.addEventListener(type, resolve, { once: true });
  });
}

function runnable(held: HTMLScriptElement, code: string): HTMLScriptElement {
  const script = document.createElement("script");
  for (const attribute of held.attributes) script.setAttributeNode(attribute.cloneNode() as Attr);
  script.type = held.type.slice(HELD.length);
  script.nonce = held.nonce;
  script.async = held.hasAttribute("async");
  script.text = code;
  return script;
}

/** Runs a script in its place, and resolves when the parser would have gone on. */
async function run(held: HTMLScriptElement): Promise<void> {
  // An earlier script has replaced that part of the page.
  if (!held.isConnected) document.head.append(held);
  const script = runnable(held, held.text);
  held.replaceWith(script);
  if (script.async || script.noModule) return;
  if (script.src) await nextEvent(script, "load", "error");
  else if (script.type === "module") {
    // An inline module fires no event, but the next one runs after it, even if it fails.
    const next = runnable(held, `dispatchEvent(new Event("${MODULE_RAN}"))`);
    document.head.append(next);
    await nextEvent(window, MODULE_RAN);
    next.remove();
  }
}

function isDeferred({ type, src, defer }: HTMLScriptElement): boolean {
  return type === `${HELD}module` || (defer && !!src);
}

/**
 * Runs the page's held scripts after `release`, and shows them the page load that they missed: the
 * order, the states and the events. Call it while the head is being parsed.
 */
export async function runHeldScripts(release?: Promise<unknown>): Promise<void> {
  const holding = new AbortController();
  const options = { capture: true, signal: holding.signal };
  const notifications: unknown[] = [];
  let missedLoad = false;
  // Kept from `<body onload>`, and from scripts that would get it twice.
  addEventListener(
    "load",
    (event) => {
      missedLoad = true;
      event.stopImmediatePropagation();
    },
    options,
  );
  // Views written to ChatGPT's later docs listen for the standard notifications, with no handshake.
  const recording = new AbortController();
  addEventListener(
    "message",
    ({ source, data }: MessageEvent<{ method?: unknown } | null>) => {
      if (source === parent && String(data?.method).includes("/tool-")) notifications.push(data);
    },
    { signal: recording.signal },
  );
  await Promise.all([release, nextEvent(document, "DOMContentLoaded")]);
  // The real event may still be on its way to the window.
  await new Promise((resolve) => setTimeout(resolve));
  recording.abort();

  const scripts = [...document.scripts].filter(({ type }) => type.startsWith(HELD));
  let state = "loading";
  const enter = (next: string): void => {
    state = next;
    document.dispatchEvent(new Event("readystatechange"));
  };
  // On a parsed page, the real one would erase the document.
  const write = (...html: string[]): void =>
    document.currentScript?.before(document.createRange().createContextualFragment(html.join("")));
  Object.assign(document, { write, writeln: write });
  Object.defineProperty(document, "readyState", { configurable: true, get: () => state });

  for (const script of scripts) if (!isDeferred(script)) await run(script);
  enter("interactive");
  for (const script of scripts) if (isDeferred(script)) await run(script);
  document.dispatchEvent(new Event("DOMContentLoaded", { bubbles: true }));

  Reflect.deleteProperty(document, "readyState");
  holding.abort();
  if (missedLoad) {
    enter("complete");
    dispatchEvent(new Event("load"));
  }
  notifications.forEach(deliver);
}
