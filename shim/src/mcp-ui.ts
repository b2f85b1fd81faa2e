import { resultData, type AppsBridge, type JsonObject } from "@allternit/apps-bridge";
import { installAmbient } from "./ambient/install.js";
import { defaultBridge, reportHeight, settled } from "./host.js";
import { layoutOf } from "./layout.js";
import { shareNotice } from "./model-context.js";
import { claim } from "./once.js";
import { deliver, interceptParent } from "./parent.js";

const INITIAL_RENDER_DATA = "mcpui.dev/ui-initial-render-data";

type Action = [field: string, run: (value: string, params?: JsonObject) => Promise<unknown>];

/** Each action, with the field of its payload that it cannot do without. */
function actionsOf(bridge: AppsBridge): Map<unknown, Action> {
  return new Map<unknown, Action>([
    ["tool", ["toolName", (name, params) => bridge.callTool(name, params)]],
    ["prompt", ["prompt", (prompt) => bridge.sendMessage(prompt)]],
    ["link", ["url", (url) => bridge.openLink(url)]],
    ["notify", ["message", (message) => shareNotice(bridge, message)]],
    [
      "intent",
      [
        "intent",
        (name, params = {}) => bridge.sendMessage(`Intent: ${name} ${JSON.stringify(params)}`),
      ],
    ],
    [
      "ui-request-data",
      ["requestType", (name) => Promise.reject(new Error(`This host cannot provide ${name}.`))],
    ],
  ]);
}

/** Legacy Views read their own keys at the top level; those made for the adapter read the rest. */
function renderData(bridge: AppsBridge): JsonObject {
  const { input, result, context } = bridge.state;
  const embedded = result?.content.find((block) => block.type === "resource")?.resource;
  return {
    ...resultData(result),
    ...({ ...embedded?._meta, ...result?._meta }[INITIAL_RENDER_DATA] as JsonObject | undefined),
    ...layoutOf(context),
    toolInput: input,
    toolOutput: result,
    widgetState: bridge.viewState,
  };
}

/** The legacy host puts the id at the top level, and MCP-UI's adapter inside the payload. */
function reply(type: string, payload: object, messageId?: unknown): void {
  deliver({ type, messageId, payload: { messageId, ...payload } });
}

async function perform([field, run]: Action, payload: JsonObject, id: unknown): Promise<void> {
  reply("ui-message-received", {}, id);
  let outcome: object;
  try {
    const value = payload[field];
    if (typeof value !== "string") throw new Error(`payload.${field} must be a string.`);
    outcome = { response: (await run(value, payload.params as JsonObject | undefined)) ?? {} };
  } catch (error) {
    // An Error, as from the legacy host, whose message also survives `JSON.stringify`.
    outcome = { error: Object.assign(new Error(), { message: (error as Error).message }) };
  }
  reply("ui-message-response", outcome, id);
}

/**
 * Answers the legacy MCP-UI messages that the View posts to `window.parent`. The first render data
 * waits for the result and for `started`.
 */
export function installMcpUiCompat(
  bridge: AppsBridge = defaultBridge(),
  started: Promise<unknown> = pageLoaded(),
): void {
  installAmbient(bridge);
  if (parent === window || !claim("mcp-ui")) return;

  const actions = actionsOf(bridge);
  // Some Views keep only the first copy, so none goes out early.
  const ready = Promise.all([settled(bridge), started]);
  const render = (id?: unknown): void =>
    reply("ui-lifecycle-iframe-render-data", { renderData: renderData(bridge) }, id);

  interceptParent(({ type, payload, messageId }) => {
    const fields = Object(payload) as JsonObject;
    const action = actions.get(type);
    if (action) void perform(action, fields, messageId);
    else if (type === "ui-size-change" || type === "size-change")
      reportHeight(bridge, fields.height);
    else if (type === "ui-lifecycle-iframe-ready" || type === "ui-request-render-data") {
      void ready.then(() => render(messageId));
    } else return false;
    return true;
  });
  void ready.then(() => {
    bridge.subscribe(() => render());
    bridge.onToolCancelled((notice) => reply("ui-lifecycle-tool-cancelled", notice));
  });
  bridge.onTeardown(() => {
    reply("ui-lifecycle-teardown", {});
    // The host may remove the frame as soon as this settles.
    return new Promise((resolve) => setTimeout(resolve));
  });
}

function pageLoaded(): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.readyState === "complete") resolve(true);
    else addEventListener("load", resolve);
  });
}
