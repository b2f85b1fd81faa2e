import type { AppsBridge, JsonObject } from "@allternit/apps-bridge";

const MAX_CHARACTERS = 16_000;
const CUT = "[cut]";

// Each update replaces the last, so both dialects write to this one summary.
let state = "";
let notices = "";

function send(bridge: AppsBridge): Promise<void> {
  return bridge.updateModelContext({ content: [{ type: "text", text: (state + notices).trim() }] });
}

/** Tells the model its part of the widget state: `modelContent`, or else all that is not private. */
export async function shareState(
  bridge: AppsBridge,
  widgetState: JsonObject | null,
): Promise<void> {
  const visible = widgetState?.modelContent ?? widgetState ?? "";
  let text =
    typeof visible === "string"
      ? visible
      : JSON.stringify(visible, (key, value: unknown) =>
          key === "privateContent" ? undefined : value,
        );
  if (text.length > MAX_CHARACTERS) text = text.slice(0, MAX_CHARACTERS) + CUT;
  if (text === state) return;
  state = text;
  await send(bridge);
}

/** Adds a line to what the model knows. At the limit, the oldest text makes room. */
export function shareNotice(bridge: AppsBridge, message: string): Promise<void> {
  notices += `\n${message}`;
  if (notices.length > MAX_CHARACTERS) notices = `\n${CUT}${notices.slice(-MAX_CHARACTERS)}`;
  return send(bridge);
}
