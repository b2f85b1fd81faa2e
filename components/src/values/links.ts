import { html } from "lit";
import { joinedBridge } from "../base/host.js";

/** The value, if it is an http(s) or mailto address. */
export function linkUrl(value: unknown): string | undefined {
  const text = typeof value === "string" ? value.trim() : "";
  return /^(https?:\/\/|mailto:)\S/i.test(text) ? text : undefined;
}

/** A sandboxed View cannot open windows, so its host is asked to. */
function openThroughHost(event: MouseEvent): void {
  const bridge = joinedBridge();
  if (!bridge) return;
  event.preventDefault();
  // The host has its own say, and a user who declines there needs no second message.
  const { href } = event.currentTarget as HTMLAnchorElement;
  bridge.openLink(href).catch((error: unknown) => console.warn(error));
}

/** Links `content` to `target`, or leaves it as it is if that is no safe address. */
export function renderLink(target: unknown, content: unknown): unknown {
  const url = linkUrl(target);
  return url
    ? html`<a href=${url} target="_blank" rel="noreferrer" @click=${openThroughHost}>${content}</a>`
    : content;
}
