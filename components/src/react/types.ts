import type {
  AppShape,
  JsonObject,
  Progress,
  ToolArgs,
  ToolData,
  ToolName,
  ToolResult,
} from "@allternit/apps-bridge";
import type { Status } from "../base/content.js";

/** The result that the View shows. `data`, `status` and `message` suit an element as they are. */
export interface ShownResult<Data = JsonObject> {
  readonly data: Data | undefined;
  readonly result: ToolResult<Data> | undefined;
  /** Stands in for a result. It is `undefined` once there is one. */
  readonly status: Status | undefined;
  /** The reason for `status`, or the text of a result that has no data. */
  readonly message: string | undefined;
  /** The first result, or a reload, is on its way. */
  readonly pending: boolean;
  readonly progress: Progress | undefined;
  /**
   * Why the call or its latest reload failed, or that a reopened chat's result is older than a write.
   * A failed reload leaves `data` as it was.
   */
  readonly error: string | undefined;
}

/**
 * How one call ended. `unknown` is a write whose answer was lost, which the server may have done.
 * `replaced` is a read that a later one aborted.
 */
export type CallOutcome<Data = JsonObject> =
  | { status: "succeeded"; data: Data | undefined; result: ToolResult<Data>; error?: undefined }
  | { status: "failed" | "unknown"; data?: undefined; result?: ToolResult; error: string }
  | { status: "replaced"; data?: undefined; result?: undefined; error?: undefined };

export interface ToolCall<Args = JsonObject, Data = JsonObject> {
  /** Never rejects, and keeps its identity between renders. */
  readonly call: (
    ...args: {} extends Args ? [args?: Args] : [args: Args]
  ) => Promise<CallOutcome<Data>>;
  /** Of the latest call. Writes that overlap are pending until all end, and succeed only if all do. */
  readonly status: "idle" | "pending" | "succeeded" | "failed" | "unknown";
  readonly pending: boolean;
  readonly progress: Progress | undefined;
  /** In words for a user. With the status `unknown`, it says that the change may have completed. */
  readonly error: string | undefined;
  /** Of the latest call that succeeded. */
  readonly data: Data | undefined;
  readonly result: ToolResult<Data> | undefined;
}

export interface ToolOptions {
  /** The tool changes nothing, so a later call may abort an earlier one. The default is false. */
  readOnly?: boolean;
}

/** The hooks whose types depend on an app's tools. */
export interface Hooks<App extends AppShape> {
  /** The result of the call that this View shows. Naming its tool types it, and adds `reload`. */
  useToolResult: {
    (): ShownResult<ToolData<App>>;
    <Name extends ToolName<App>>(
      name: Name,
    ): ShownResult<ToolData<App, Name>> & {
      /** Calls the read-only tool again, by default with the same arguments. The latest wins. */
      readonly reload: (args?: ToolArgs<App, Name>) => Promise<void>;
    };
  };
  /** The arguments that the shown result answers. `name` only types them. */
  useToolInput: <Name extends ToolName<App> = ToolName<App>>(
    name?: Name,
  ) => ToolArgs<App, Name> | undefined;
  /** A tool to call, and the state of the latest call. */
  useTool: <Name extends ToolName<App>>(
    name: Name,
    options?: ToolOptions,
  ) => ToolCall<ToolArgs<App, Name>, ToolData<App, Name>>;
}
