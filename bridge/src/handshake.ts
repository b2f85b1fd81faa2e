import { hostError, ID_PREFIX, type Outgoing } from "./calls.js";
import { BridgeError, ErrorCode } from "./error.js";
import { asObject } from "./json.js";
import type { JsonObject } from "./mcp.js";
import { PROTOCOL_VERSION } from "./protocol.js";
import type { Settings } from "./settings.js";

// Neither is spelled out, so that this text in a page's script always means another client.
const INITIALIZE = "ui initialize".replace(/ /, "/");
const OTHER_CLIENT = /ui\/initialize|protocol\/ext[-]apps/;

const INITIALIZE_ID = `${ID_PREFIX}init-`;
const DEADLINE_MS = 20_000;
const FIRST_RESEND_MS = 1000;
const OTHER_CLIENT_WAIT_MS = 1500;

/** Shakes hands with the host, or learns the outcome of another client's handshake. */
export class Handshake {
  /** Whether a request of ours has gone out. */
  sent = false;
  done = false;
  readonly #self: Window;
  readonly #settings: Settings;
  readonly #post: (message: Outgoing) => void;
  readonly #onDone: (result: JsonObject) => void;
  readonly #onFail: (error: BridgeError) => void;
  #attempt: Promise<void> | undefined;
  #settle: ((error?: BridgeError) => void) | undefined;

  constructor(
    self: Window,
    settings: Settings,
    post: (message: Outgoing) => void,
    onDone: (result: JsonObject) => void,
    onFail: (error: BridgeError) => void,
  ) {
    this.#self = self;
    this.#settings = settings;
    this.#post = post;
    this.#onDone = onDone;
    this.#onFail = onFail;
  }

  /** Idempotent. After a failure, it tries again. */
  start(): Promise<void> {
    if (this.done) return Promise.resolve();
    const { target, timeout = DEADLINE_MS } = this.#settings;
    if (target === this.#self) {
      const error = new BridgeError(
        ErrorCode.NoHost,
        "connect: this page is not in a frame. Open it in an MCP Apps host.",
      );
      this.#onFail(error);
      return Promise.reject(error);
    }
    return (this.#attempt ??= new Promise((resolve, reject) => {
      let resend: number | undefined;
      // Hosts that listen only from the frame's `load` miss the first request. Resends are sparse,
      // since some hosts replay the result for each one.
      const send = (wait = FIRST_RESEND_MS): void => {
        const { passive, appInfo, displayModes, tools } = this.#settings;
        if (passive) return;
        this.sent = true;
        this.#post({
          id: INITIALIZE_ID + performance.now(),
          method: INITIALIZE,
          params: {
            appInfo,
            appCapabilities: { availableDisplayModes: displayModes, tools },
            protocolVersion: PROTOCOL_VERSION,
          },
        });
        resend = setTimeout(() => send(wait * 2), wait);
      };
      const deadline = setTimeout(
        () =>
          this.#settle?.(
            new BridgeError(
              ErrorCode.Timeout,
              `${INITIALIZE}: no answer. Is this an MCP Apps host?`,
            ),
          ),
        Math.min(timeout, DEADLINE_MS),
      );
      this.#settle = (error) => {
        clearTimeout(resend);
        clearTimeout(deadline);
        this.#attempt = this.#settle = undefined;
        if (!error) return resolve();
        reject(error);
        this.#onFail(error);
      };
      if ([...this.#self.document.scripts].some(({ text }) => OTHER_CLIENT.test(text))) {
        resend = setTimeout(() => send(), OTHER_CLIENT_WAIT_MS);
      } else send();
    }));
  }

  /** Looks at each response from the host. An answer that comes after the deadline still counts. */
  observe({ id, result, error }: Outgoing): void {
    const ours = typeof id === "string" && id.startsWith(INITIALIZE_ID);
    const reply = asObject(result);
    if (!ours && !reply.protocolVersion) return;
    if (!ours) this.#settings.passive = true;
    if (!this.done) {
      if (error) return this.#settle?.(hostError(INITIALIZE, error));
      this.done = true;
      if (ours) this.#post({ method: "ui/notifications/initialized", params: {} });
      // Waiting calls must follow the other client's `initialized`, and it listens after us.
      if (ours) this.#settle?.();
      else setTimeout(() => this.#settle?.());
    } else if (ours) return;
    this.#onDone(reply);
  }
}
