export const ErrorCode = {
  /** The host or the user refused. */
  Declined: -32000,
  Timeout: -32001,
  /** The bridge was disposed of, or the View torn down. */
  Disposed: -32098,
  /** The page is not inside a frame. */
  NoHost: -32099,
  /** The tool call that this View shows was cancelled. */
  Cancelled: -32800,
  MethodNotFound: -32601,
  InvalidParams: -32602,
  Internal: -32603,
} as const;

export class BridgeError extends Error {
  override name = "BridgeError";
  declare readonly code: number;
  declare readonly data: unknown;

  constructor(code: number, message: string, data?: unknown) {
    super(message);
    this.code = code;
    this.data = data;
  }

  /** Copies of the bridge share one connection, so an error may come from another copy. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "BridgeError";
  }
}
