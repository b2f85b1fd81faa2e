import type { DisplayMode } from "@allternit/apps-bridge";
import type { ProfileName } from "./api.js";

export interface Profile {
  sandbox: string;
  displayModes: DisplayMode[];
  /** Whether it has anything beyond the core: links, messages, style variables, extensions. */
  full: boolean;
}

export const PROFILES: Record<ProfileName, Profile> = {
  allternit: {
    sandbox: "allow-scripts allow-forms allow-popups",
    displayModes: ["inline", "fullscreen"],
    full: true,
  },
  minimal: { sandbox: "allow-scripts", displayModes: ["inline"], full: false },
};

export const isProfileName = (name: unknown): name is ProfileName =>
  typeof name === "string" && Object.hasOwn(PROFILES, name);

/** Allternit's deadlines, in milliseconds. Both profiles keep them. */
export const DEADLINES = { handshake: 20_000, forwardedCall: 30_000, teardown: 1000 };
