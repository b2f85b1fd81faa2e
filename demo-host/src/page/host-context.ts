import type {
  DisplayMode,
  HostCapabilities,
  HostContext,
  ResourceCsp,
  Tool,
} from "@allternit/apps-bridge";
import { PROFILES } from "../profiles.js";
import { ADVERTISEMENT } from "./extensions.js";
import { hostVariables } from "./host-variables.js";
import type { Settings } from "./settings.js";

/** Allternit names a height inline, and still follows size reports. */
const NOMINAL_HEIGHT = 600;

export function hostCapabilities({ profile }: Settings, csp: ResourceCsp): HostCapabilities {
  if (!PROFILES[profile].full) return {};
  return {
    openLinks: {},
    serverTools: {},
    serverResources: {},
    logging: {},
    sandbox: { csp },
    "x-allternit": ADVERTISEMENT,
  };
}

export function hostContext(
  settings: Settings,
  tool: Tool,
  displayMode: DisplayMode,
  box: Element,
): HostContext {
  const { theme, locale, timeZone } = settings;
  const { full, displayModes } = PROFILES[settings.profile];
  const maxWidth = box.clientWidth;
  const core = { theme, locale, timeZone, displayMode, availableDisplayModes: displayModes };
  if (!full) return { ...core, containerDimensions: { maxWidth } };
  return {
    ...core,
    containerDimensions:
      displayMode === "inline"
        ? { maxWidth, height: NOMINAL_HEIGHT }
        : { maxWidth, maxHeight: box.clientHeight },
    toolInfo: { tool },
    platform: "web",
    deviceCapabilities: {
      hover: matchMedia("(hover)").matches,
      touch: matchMedia("(pointer: coarse)").matches,
    },
    styles: { variables: hostVariables(theme) },
    "x-allternit": ADVERTISEMENT,
  };
}
