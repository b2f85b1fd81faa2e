export type Support = "mapped" | "partial" | "missing";

/** How well a foreign member works, and what it becomes or what to do without it. */
export type Mapping = [support: Support, note: string];

const NO_EQUIVALENT: Mapping = [
  "missing",
  "MCP Apps has no equivalent, so it is undefined. Test for it before calling it.",
];

export const UNKNOWN_OPENAI_MEMBER: Mapping = [
  "missing",
  "Not a documented member of window.openai, so it is undefined.",
];

export const OPENAI_MEMBERS: Record<string, Mapping> = {
  toolInput: ["mapped", "The tool's arguments."],
  toolOutput: ["mapped", "The result's structuredContent."],
  toolResponseMetadata: ["mapped", "The result's _meta."],
  widgetState: ["partial", "Restored only by hosts that keep view state."],
  theme: ["mapped", "The host's theme."],
  locale: ["mapped", "The host's locale."],
  displayMode: ["mapped", "The host's display mode."],
  maxHeight: ["mapped", "The container's maximum height, or its height."],
  safeArea: ["mapped", "The host's safe area insets."],
  userAgent: ["mapped", "Built from the host's platform and device capabilities."],
  view: ["partial", "Has mode, but never params."],
  callTool: ["mapped", "tools/call"],
  sendFollowUpMessage: ["mapped", "ui/message"],
  sendFollowupTurn: ["mapped", "ui/message"],
  setWidgetState: [
    "partial",
    "Reaches the model. Outlives the page only in hosts that keep view state.",
  ],
  openExternal: ["mapped", "ui/open-link"],
  requestDisplayMode: ["mapped", "ui/request-display-mode"],
  notifyIntrinsicHeight: ["mapped", "ui/notifications/size-changed"],
  requestClose: ["partial", "ui/notifications/request-teardown, which older hosts ignore."],
  requestModal: NO_EQUIVALENT,
  uploadFile: NO_EQUIVALENT,
  selectFiles: NO_EQUIVALENT,
  getFileDownloadUrl: NO_EQUIVALENT,
  setOpenInAppUrl: NO_EQUIVALENT,
  requestCheckout: NO_EQUIVALENT,
};

export const OPENAI_EVENTS: Record<string, Mapping> = {
  "openai:set_globals": ["mapped", "Fired when the View starts, and on each change."],
  "openai:tool_response": ["missing", "Never fired. Await the promise of callTool."],
};

/** Their names are ordinary words, so they count only as the `type` of a message. */
export const MCP_UI_ACTIONS: Record<string, Mapping> = {
  tool: ["mapped", "tools/call"],
  prompt: ["mapped", "ui/message"],
  link: ["mapped", "ui/open-link"],
  notify: ["mapped", "ui/update-model-context, added to earlier notices."],
  intent: ["partial", "Sent as text with ui/message, for the model to act on."],
};

export const MCP_UI_MESSAGES: Record<string, Mapping> = {
  "ui-lifecycle-iframe-ready": ["mapped", "Answered with render data."],
  "ui-request-render-data": ["mapped", "Answered with render data."],
  "ui-lifecycle-iframe-render-data": [
    "mapped",
    "The tool's input and result, and the host's context.",
  ],
  "ui-size-change": ["mapped", "ui/notifications/size-changed, height only."],
  "size-change": ["mapped", "ui/notifications/size-changed, height only."],
  "ui-message-received": ["mapped", "Sent once for each action."],
  "ui-message-response": ["mapped", "Sent once for each action, with its result or error."],
  "ui-lifecycle-tool-cancelled": ["mapped", "ui/notifications/tool-cancelled"],
  "ui-lifecycle-teardown": ["mapped", "ui/resource-teardown"],
  "ui-request-data": ["missing", "Answered with an error. Call a tool instead."],
};

const NO_DIALOGS = "Sandboxes block it. Show the message or question in the page.";
const IN_MEMORY: Mapping = ["partial", "Kept in memory where the sandbox denies storage."];

/** Code that makes code from text. */
export const EVAL: RegExp =
  /(?<![\w$.])(?:(?:window\.|globalThis\.|self\.)?eval|new\s+Function)\s*\(/;

/** Browser features that a strict sandbox changes, each with the pattern of its use. */
export const BROWSER_FEATURES: [name: string, use: RegExp, ...Mapping][] = [
  ["localStorage", /\blocalStorage\b/g, ...IN_MEMORY],
  ["sessionStorage", /\bsessionStorage\b/g, ...IN_MEMORY],
  [
    "document.cookie",
    /\bdocument\.cookie\b/g,
    "partial",
    "Stays empty where the sandbox denies cookies.",
  ],
  [
    "history.pushState",
    /\.pushState\(/g,
    "partial",
    "Only the hash of a View's address can change. React Router works; use any other router in its hash or memory mode.",
  ],
  [
    "location.pathname",
    /\bwindow\.location\.pathname\b|(?<![\w$.])location\.pathname\b/g,
    "missing",
    "A View's address has no path of its own. Route on location.hash.",
  ],
  ["indexedDB", /\bindexedDB\.open\b/g, "missing", "Throws in an opaque origin."],
  ["window.open", /\bwindow\.open\(/g, "mapped", "ui/open-link"],
  ["alert", /(?<![\w$.])(?:window\.)?alert\(/g, "missing", NO_DIALOGS],
  ["confirm", /(?<![\w$.])(?:window\.)?confirm\(/g, "missing", NO_DIALOGS],
  ["prompt", /(?<![\w$.])(?:window\.)?prompt\(/g, "missing", NO_DIALOGS],
  ["eval", new RegExp(EVAL, "g"), "missing", "Most hosts block it, and new Function too."],
  ["print", /\bwindow\.print\(/g, "missing", "Sandboxes block it."],
  [
    "top.postMessage",
    /\btop\??\.postMessage\b/g,
    "missing",
    "Cannot be intercepted. Post to window.parent.",
  ],
];
