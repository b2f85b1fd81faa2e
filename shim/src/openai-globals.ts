import { resultData, type AppsBridge, type HostContext } from "@allternit/apps-bridge";
import { layoutOf } from "./layout.js";
import type { OpenAiGlobals } from "./openai-types.js";

const SET_GLOBALS = "openai:set_globals";

type Changes = Partial<OpenAiGlobals>;

function contextGlobals(context: HostContext): Changes {
  const layout = layoutOf(context);
  const mobile = context.platform === "mobile";
  return {
    ...layout,
    view: { mode: layout.displayMode },
    safeArea: { insets: { top: 0, right: 0, bottom: 0, left: 0, ...context.safeAreaInsets } },
    userAgent: {
      device: { type: mobile ? "mobile" : context.platform ? "desktop" : "unknown" },
      capabilities: { hover: !mobile, touch: mobile, ...context.deviceCapabilities },
    },
  };
}

/**
 * Passes what the host says to `assign`, and announces it once the View has `started`. Returns the
 * function that does both for a change of the View's own.
 */
export function followGlobals(
  bridge: AppsBridge,
  assign: (changes: Changes) => void,
  started: Promise<unknown>,
): (changes: Changes) => void {
  const told: Changes = {};
  let unheard: Changes = {};
  let hasListener = false;
  let timer: number | undefined;

  // Never from inside the View's own call, which may be a render or a listener of this event.
  const announce = async (): Promise<void> => {
    await started;
    clearTimeout(timer);
    timer = setTimeout(() => {
      const globals = unheard;
      if (hasListener) unheard = {};
      if (Object.keys(globals).length)
        dispatchEvent(new CustomEvent(SET_GLOBALS, { detail: { globals } }));
    });
  };
  const publish = (changes: Changes): void => {
    assign(changes);
    unheard = { ...unheard, ...changes };
    void announce();
  };
  // What is unchanged keeps its identity, or effects that depend on it would run again.
  const publishChanged = (next: Changes): void => {
    const changes = Object.fromEntries(
      Object.entries(next).filter(
        ([key, value]) =>
          JSON.stringify(value ?? null) !== JSON.stringify(told[key as keyof Changes] ?? null),
      ),
    );
    Object.assign(told, changes);
    publish(changes);
  };

  // A View may first listen in an effect, or after an import. The event waits for that listener.
  const listen = addEventListener;
  window.addEventListener = function (this: Window, ...args: Parameters<typeof listen>) {
    if (args[0] === SET_GLOBALS) {
      hasListener = true;
      void announce();
    }
    listen.apply(this, args);
  };

  publishChanged(contextGlobals({}));
  bridge.onHostContextChanged((context) => publishChanged(contextGlobals(context)));
  bridge.onToolInput((input) => publishChanged({ toolInput: input.arguments }));
  bridge.onToolResult((result) =>
    publishChanged({
      toolOutput: resultData(result) ?? null,
      // Older Views read `_meta` from this object itself, newer ones from the result inside it.
      toolResponseMetadata: {
        status: result.isError ? "error" : "success",
        call_tool_result: result,
        mcp_tool_result: result,
        ...result._meta,
      },
    }),
  );
  return publish;
}
