import { AppsBridge, type JsonObject } from "@allternit/apps-bridge";
import { warn } from "./host.js";
import { deliver, interceptParent } from "./parent.js";

// A pattern, since the bridge takes this name, spelled out in a script, for another client.
const INITIALIZE = /^ui\/initialize$/;

function send(message: JsonObject): void {
  deliver({ jsonrpc: "2.0", ...message });
}

/**
 * For a View that also has an MCP Apps client. Many skip their handshake on finding `window.openai`,
 * so the shim's is the one that the host gets, and the View's is answered from it.
 */
export function shareHandshake(bridge: AppsBridge): void {
  let handshake: JsonObject | undefined;
  let viewConnected = false;
  let onViewAnswer: ((value: void) => void) | undefined;

  addEventListener("message", ({ source, data }: MessageEvent<{ result?: JsonObject } | null>) => {
    if (source !== parent || !data?.result?.protocolVersion) return;
    handshake ??= data.result;
    // On hearing another client's handshake, the bridge stands down. Here it is still in charge.
    new AppsBridge({ passive: false }).dispose();
  });
  const answer = async (id: unknown): Promise<void> => {
    try {
      const hostContext = await bridge.connect();
      // The bridge hears the host's reply before the listener above does.
      await new Promise((resolve) => setTimeout(resolve));
      send({ id, result: { ...handshake, hostContext } });
    } catch (error) {
      warn(error);
      send({ id, error: { code: -32603, message: (error as Error).message } });
    }
  };
  const replay = (): void => {
    viewConnected = true;
    const { input, result, status, error } = bridge.state;
    const notices = {
      input: input && { arguments: input },
      result,
      cancelled: status === "cancelled" && { reason: error },
    };
    for (const [name, params] of Object.entries(notices)) {
      if (params) send({ method: `ui/notifications/tool-${name}`, params });
    }
  };

  interceptParent(({ jsonrpc, id, method }) => {
    if (!jsonrpc) return false;
    // The bridge answers the host's requests, and a second answer would be an error.
    if (typeof method !== "string") onViewAnswer?.();
    else if (INITIALIZE.test(method)) void answer(id);
    else if (method === "ui/notifications/initialized") replay();
    else return false;
    return true;
  });
  bridge.onTeardown(() =>
    viewConnected ? new Promise<void>((resolve) => (onViewAnswer = resolve)) : undefined,
  );
}
