import { z } from "zod";
import type { Profile } from "../profiles.js";
import { EXTENSION_REQUESTS } from "./extensions.js";
import { FORWARDED_REQUESTS } from "./forwarded.js";
import { isWebUrl, method, type Method } from "./method.js";
import { badLink } from "./problems.js";

const displayMode = z.enum(["inline", "fullscreen", "pip"]);
const media = { data: z.string(), mimeType: z.string() };
const blocks = z.array(
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("text"), text: z.string() }),
    z.object({ type: z.literal("image"), ...media }),
    z.object({ type: z.literal("audio"), ...media }),
    z.object({ type: z.literal("resource"), resource: z.object({ uri: z.string() }) }),
    z.object({ type: z.literal("resource_link"), uri: z.string(), name: z.string() }),
  ]),
);
const asText = (content: z.output<typeof blocks> = []): string =>
  content.map((block) => (block.type === "text" ? block.text : `[${block.type}]`)).join("\n");

const CORE_REQUESTS: Record<string, Method> = {
  ...FORWARDED_REQUESTS,
  ping: method(z.object({}), () => ({})),
  "ui/initialize": method(
    z.object({
      appInfo: z.object({ name: z.string(), version: z.string() }),
      appCapabilities: z.object({ availableDisplayModes: z.array(displayMode).optional() }),
      protocolVersion: z.string(),
    }),
    ({ appCapabilities }, session) => session.initialize(appCapabilities.availableDisplayModes),
  ),
  "ui/request-display-mode": method(z.object({ mode: displayMode }), ({ mode }, session) => ({
    mode: session.setDisplayMode(mode),
  })),
};

const OPTIONAL_REQUESTS: Record<string, Method> = {
  ...EXTENSION_REQUESTS,
  "ui/open-link": method(z.object({ url: z.string() }), ({ url }, session) => {
    if (isWebUrl(url)) session.call.note({ kind: "link", url });
    else session.report(badLink(url));
    return isWebUrl(url) ? {} : { isError: true };
  }),
  "ui/message": method(
    z.object({ role: z.literal("user"), content: blocks }),
    ({ content }, { call }) => {
      call.note({ kind: "message", text: asText(content) });
    },
  ),
  "ui/update-model-context": method(
    z.object({ content: blocks.optional(), structuredContent: z.looseObject({}).optional() }),
    ({ content, structuredContent }, { call }) => {
      call.modelContext = [asText(content), JSON.stringify(structuredContent, null, 2)]
        .filter(Boolean)
        .join("\n");
    },
  ),
};

export const NOTIFICATIONS: Record<string, Method> = {
  "ui/notifications/initialized": method(z.object({}), (_, session) => session.initialized()),
  "ui/notifications/size-changed": method(
    z.object({
      width: z.number().nonnegative().optional(),
      height: z.number().nonnegative().optional(),
    }),
    ({ height }, session) => height === undefined || session.resize(height),
  ),
  "ui/notifications/request-teardown": method(z.object({}), (_, { call }) => call.closeView()),
  "notifications/cancelled": method(
    z.object({ requestId: z.union([z.string(), z.number()]) }),
    ({ requestId }, session) => session.cancel(requestId),
  ),
  // The message log shows it.
  "notifications/message": method(
    z.object({
      level: z.enum([
        "debug",
        "info",
        "notice",
        "warning",
        "error",
        "critical",
        "alert",
        "emergency",
      ]),
    }),
    () => {},
  ),
};

export const REQUESTS: Record<string, Method> = { ...CORE_REQUESTS, ...OPTIONAL_REQUESTS };

export const offers = (profile: Profile, name: string): boolean =>
  Object.hasOwn(profile.full ? REQUESTS : CORE_REQUESTS, name);
