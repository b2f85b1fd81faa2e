import type { AppsBridge, JsonObject } from "@allternit/apps-bridge";

const MAX_CHARACTERS = 16_000;

// Each update replaces the last, so both dialects write to this one summary.
let state = "";
let notices = "";

function send(bridge: AppsBridge): Promise<void> {
  const texts = [state, notices].filter(Boolean);
  return bridge.updateModelContext({ content: texts.map((text) => ({ type: "text", text })) });
}

/** Tells the model its part of the widget state: `modelContent`, or else all that is not private. */
export async function shareState(
  bridge: AppsBridge,
  widgetState: JsonObject | null,
): Promise<void> {
  const visible =
    widgetState && "modelContent" in Object(widgetState) ? widgetState.modelContent : widgetState;
  const json = JSON.stringify(visible ?? {}, (key, value: unknown) =>
    key === "privateContent" || key === "imageIds" ? undefined : value,
  );
  let text = typeof visible === "string" ? visible : json === "{}" ? "" : json;
  if (text.length > MAX_CHARACTERS) text = `${text.slice(0, MAX_CHARACTERS)}[the rest is left out]`;
  if (text === state) return;
  state = text;
  await send(bridge);
}

/** Adds a line to what the model knows. At the limit, the oldest text makes room. */
export function shareNotice(bridge: AppsBridge, message: string): Promise<void> {
  notices += (notices && "\n") + message;
  if (notices.length > MAX_CHARACTERS) {
    notices = `[earlier text is left out]${notices.slice(-MAX_CHARACTERS)}`;
  }
  return send(bridge);
}
