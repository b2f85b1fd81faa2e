import type { AppShape, AppsBridge, HostContext, JsonObject } from "@allternit/apps-bridge";
import {
  useCallback,
  useMemo,
  useState,
  useSyncExternalStore,
  type Dispatch,
  type SetStateAction,
} from "react";
import { hostBridge } from "../base/host.js";
import type { Observable } from "../calls/observable.js";
import { OwnCalls } from "../calls/own-calls.js";
import { Caller } from "./caller.js";
import { Saved } from "./saved.js";
import { Shown } from "./shown.js";
import type { Hooks, ToolOptions } from "./types.js";

type UntypedApp = AppsBridge extends AppsBridge<infer App> ? App : never;

let stores: { calls: OwnCalls; shown: Shown; saved: Saved } | undefined;

/** A window has one connection, so components share these with no provider. */
function shared(): NonNullable<typeof stores> {
  if (stores) return stores;
  const bridge = hostBridge();
  const calls = new OwnCalls((name, args, options) => bridge.callTool(name, args, options));
  const saved = new Saved(bridge);
  return (stores = { calls, saved, shown: new Shown(bridge, calls, saved) });
}

function useObserved<State>(observable: Observable<State>): State {
  return useSyncExternalStore(observable.subscribe, () => observable.state);
}

export const useToolResult = ((name?: string) => {
  const { shown } = shared();
  const reload = useCallback((args?: JsonObject) => shown.reload(name!, args), [shown, name]);
  return { ...useObserved(shown), ...(name && { reload }) };
}) as Hooks<UntypedApp>["useToolResult"];

export const useToolInput = (() => {
  const { shown } = shared();
  return useSyncExternalStore(shown.subscribe, () => shown.input);
}) as Hooks<UntypedApp>["useToolInput"];

export const useTool = ((name: string, { readOnly = false }: ToolOptions = {}) => {
  const caller = useMemo(
    () =>
      new Caller((args, options) => {
        const { calls, shown } = shared();
        if (!readOnly) shown.noteWrite();
        return calls.call(name, args, options);
      }, readOnly),
    [name, readOnly],
  );
  return { ...useObserved(caller), call: caller.call };
}) as Hooks<UntypedApp>["useTool"];

/** The host's theme, locale, display mode and the rest. It is empty until the handshake. */
export function useHostContext(): HostContext {
  const bridge = hostBridge();
  return useSyncExternalStore(bridge.subscribe, () => bridge.hostContext);
}

/**
 * `useState` that comes back when the chat is reopened, where the host stores view state. The value
 * must be JSON, and components that use one key share it. The third item is why a save failed.
 */
export function useViewState<Value>(
  key: string,
  initial: Value | (() => Value),
): [value: Value, setValue: Dispatch<SetStateAction<Value>>, error: string | undefined] {
  const { saved } = shared();
  const [fallback] = useState(initial);
  const read = useCallback(() => {
    const value = saved.read(key) as Value | undefined;
    return value === undefined ? fallback : value;
  }, [saved, key, fallback]);
  const write = useCallback(
    (next: SetStateAction<Value>) =>
      saved.write(key, typeof next === "function" ? (next as (old: Value) => Value)(read()) : next),
    [saved, key, read],
  );
  return [useSyncExternalStore(saved.subscribe, read), write, useObserved(saved)];
}

/** The hooks about tools, typed from `typeof app`: their names, arguments and data. */
export function hooksFor<App extends AppShape>(): Hooks<App> {
  return { useToolResult, useToolInput, useTool } as unknown as Hooks<App>;
}
