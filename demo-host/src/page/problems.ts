// Everything that the problems list can say, in plain words.

import type { Finding } from "@allternit/look-packs";

const error = (code: string, message: string): Finding => ({ severity: "error", code, message });
const warning = (code: string, message: string): Finding => ({
  severity: "warning",
  code,
  message,
});

export const NO_HANDSHAKE = "view.no-handshake";

export const noHandshake = (asked: boolean): Finding =>
  error(
    NO_HANDSHAKE,
    asked
      ? "The View never finished the handshake, so hosts keep it hidden. Send ui/notifications/initialized once ui/initialize is answered, and resend a request that gets no answer."
      : "The View never started the handshake, so hosts keep it hidden. Create an AppsBridge, or send ui/initialize.",
  );

export const earlyCall = (method: string): Finding =>
  error(
    "view.call-before-handshake",
    `The View sent ${method} before the handshake was done. Wait for it to finish first.`,
  );

export const malformed = (what: string, why: string): Finding =>
  error("view.malformed-message", `The View sent a malformed ${what}: ${why}`);

export const uncaught = (message: string): Finding =>
  error("view.uncaught-error", `The View threw an error: ${message}`);

export const elementError = (tag: string, message: string): Finding =>
  error("view.element-error", `The tool succeeded, but <${tag}> shows an error: ${message}`);

export const sizeLoop = (): Finding =>
  error(
    "view.size-loop",
    "Each height that the View reports makes it report another, so the host stopped resizing it. Do not size content from the frame (100vh, innerHeight).",
  );

export const resultTooLarge = (bytes: number, limit: number): Finding =>
  error(
    "limit.result-size",
    `The result is ${bytes} bytes, over the limit of ${limit}, so the View got only its text. Return fewer rows, and page with "more".`,
  );

export const deadlinePassed = (what: string, ms: number): Finding =>
  error("limit.deadline", `${what} took longer than the limit of ${ms / 1000} s.`);

export const noTeardownReply = (): Finding =>
  warning(
    "limit.teardown",
    "The View did not answer ui/resource-teardown within 1 s, so anything it was saving is lost.",
  );

export const hiddenTool = (name: string): Finding =>
  error(
    "view.tool-not-visible",
    `The View called "${name}", which Views may not call. Add "app" to its visibility.`,
  );

export const badLink = (url: string): Finding =>
  warning(
    "view.link-refused",
    `The View asked to open ${url}. Only http and https links are opened.`,
  );

export const unreadableView = (uri: string, why: string): Finding =>
  error("resource.unreadable", `${uri} could not be read: ${why}`);

export const callFailed = (name: string, why: string): Finding =>
  error("server.call-failed", `The call to "${name}" failed: ${why}`);

const LIST_FOR: Record<string, string> = {
  "connect-src": "connectDomains",
  "frame-src": "frameDomains",
  "base-uri": "baseUriDomains",
};
const NEVER_ALLOWED = ["object-src", "form-action", "worker-src"];

export function violation(directive: string, blocked: string): Finding {
  const code = "view.csp-violation";
  // Libraries try eval and fall back. Where one cannot, its EvalError is a problem of its own.
  if (blocked.endsWith("eval"))
    return warning(
      code,
      `The View tried ${blocked}, which no CSP entry can allow. Turn off code generation in the library that uses it.`,
    );
  if (directive === "navigation")
    return error(
      code,
      `The View tried to leave its page for ${blocked}. Open links with openLink().`,
    );
  if (!/^(http|ws)s?:/.test(blocked) || NEVER_ALLOWED.includes(directive)) {
    return error(
      code,
      `The CSP blocked ${blocked || "a resource"} (${directive}), and no entry can allow that.`,
    );
  }
  const list = LIST_FOR[directive] ?? "resourceDomains";
  return error(
    code,
    `The CSP blocked ${blocked} (${directive}). Add "${new URL(blocked).origin}" to csp.${list}.`,
  );
}
