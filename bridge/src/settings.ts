import type { Implementation } from "./mcp.js";
import type { AppCapabilities, DisplayMode } from "./protocol.js";

export interface BridgeOptions {
  /** How the View names itself to the host. Sent in the handshake. */
  appInfo?: Implementation;
  /** The display modes that the View can show. Sent in the handshake. */
  displayModes?: DisplayMode[];
  /** With `manual`, only `sendSize()` reports the height. */
  sizing?: "auto" | "manual";
  /** Whether `<html>` follows the host's theme, language, variables and fonts. On by default. */
  applyHostStyles?: boolean;
  /** The default deadline of this instance's calls, in milliseconds. */
  timeout?: number;
  /** Leaves the handshake, sizing and host requests to another client in this window. */
  passive?: boolean;
  /** The host's window. By default, the parent of `self`. */
  target?: Pick<Window, "postMessage">;
  /** The View's window. */
  self?: Window;
}

/** The options of all the bridges in one window, merged. */
export interface Settings extends BridgeOptions {
  tools?: AppCapabilities["tools"];
}

export const HANDSHAKE_SETTINGS = ["appInfo", "displayModes", "tools"];
