import { isShimmed, type ColorScheme } from "@allternit/apps-shim/html";
import { elementsScript, type Kit } from "@allternit/apps-ui/sources";
import { z } from "zod";
import { CSP_LISTS, isCspSource, type Csp } from "./csp.js";
import { kitOption } from "./kit/option.js";
import { checkOptions, nonBlank } from "./options.js";

export const VIEW_MIME_TYPE = "text/html;profile=mcp-app";

const DISPLAY_MODES = ["inline", "fullscreen", "pip"] as const;
const PERMISSIONS = ["camera", "microphone", "geolocation", "clipboardWrite"] as const;

interface CommonOptions {
  /** Such as `ui://weather/card.html`. */
  uri: string;
  name: string;
  description?: string;
  /** The origins the View may reach. None by default. */
  csp?: Csp;
  /** Browser features to ask the host for, such as `{ clipboardWrite: {} }`. */
  permissions?: { [Feature in (typeof PERMISSIONS)[number]]?: Record<string, never> };
  /** @default true */
  prefersBorder?: boolean;
  displayModes?: (typeof DISPLAY_MODES)[number][];
  /** With `manual`, the View reports its own height through `sendSize`. */
  sizing?: "auto" | "manual";
  /** The View's height in the chat, in pixels. By default, that of its content. */
  height?: number;
  /** A dedicated sandbox origin. Its format differs from host to host. */
  domain?: string;
  /** Adds a content hash to the advertised URI, for hosts that cache Views by URI. @default true */
  versioned?: boolean;
  /** Further metadata for the View's resource, such as a host's own keys. */
  _meta?: Record<string, unknown>;
}

interface HtmlOptions {
  /** A whole document or a fragment. */
  html: string;
  /** `own` when the HTML makes the handshake itself. Inferred from its scripts by default. */
  client?: "own" | "bridge";
  /**
   * Elements to provide besides those that the HTML names, for a tag whose name is computed. With
   * `false` it gets none, for a page that brings its own.
   */
  elements?: readonly `allternit-${string}`[] | false;
  /** Provides `window.openai`, for a View written for ChatGPT. */
  openaiCompat?: boolean;
  /** Answers legacy MCP-UI messages. */
  mcpUiCompat?: boolean;
  /** With either of those two, or a ported page: the scheme that the page was designed for. @default "auto" */
  colorScheme?: ColorScheme;
  /** Installs `window.allternit`. @default true */
  allternitExt?: boolean;
}

export type ViewOptions = CommonOptions &
  ((HtmlOptions & { kit?: never }) | ({ kit: Kit } & { [Key in keyof HtmlOptions]?: never }));

export type View = Readonly<ViewOptions & { csp: Csp; prefersBorder: boolean }>;

const cspEntry = z.custom(isCspSource, {
  error: ({ input }) =>
    `${JSON.stringify(input)} is not an origin; write it like "https://api.example.com" or ` +
    `"https://*.example.com", with no path or trailing slash`,
});

const elementTag = z.custom((tag) => typeof tag === "string" && elementsScript([tag]) !== "", {
  error: ({ input }) =>
    `${JSON.stringify(input)} is not an element of the kit; write a tag such as "allternit-table"`,
});

const PIXELS = "must be a number of pixels above 0, such as 480";
const HTML_ONLY = ["client", "elements", "openaiCompat", "mcpUiCompat", "colorScheme"] as const;

const allOptional = (keys: readonly string[], value: z.ZodType) =>
  z.strictObject(Object.fromEntries(keys.map((key) => [key, value.optional()]))).optional();

const viewOptions = z
  .strictObject({
    uri: z.string().regex(/^ui:\/\/[^\s#]+$/, 'must look like "ui://my-app/card.html"'),
    name: nonBlank,
    description: z.string().optional(),
    html: z.string().optional(),
    kit: kitOption.optional(),
    csp: allOptional(CSP_LISTS, z.array(cspEntry)),
    permissions: allOptional(PERMISSIONS, z.object({})),
    prefersBorder: z.boolean().optional(),
    displayModes: z.array(z.enum(DISPLAY_MODES)).optional(),
    sizing: z.enum(["auto", "manual"]).optional(),
    height: z.number(PIXELS).positive(PIXELS).optional(),
    domain: nonBlank.optional(),
    client: z.enum(["own", "bridge"]).optional(),
    elements: z
      .preprocess((tags) => (tags === false ? [] : tags), z.array(elementTag).optional())
      .optional(),
    versioned: z.boolean().optional(),
    _meta: z.record(z.string(), z.unknown()).optional(),
    openaiCompat: z.boolean().optional(),
    mcpUiCompat: z.boolean().optional(),
    colorScheme: z.enum(["light", "dark", "auto"]).optional(),
    allternitExt: z.boolean().optional(),
  })
  .refine(
    ({ html, kit }) => (html === undefined) !== (kit === undefined),
    "give exactly one of html and kit",
  )
  .superRefine((options, context) => {
    const { kit, html = "", colorScheme, openaiCompat, mcpUiCompat, height, sizing } = options;
    const misplaced = kit ? HTML_ONLY.filter((key) => options[key]) : [];
    if (misplaced.length > 0) {
      context.addIssue(
        `options that apply to html (${misplaced.join(", ")}); remove them from a kit View`,
      );
    } else if (colorScheme && !openaiCompat && !mcpUiCompat && !isShimmed(html)) {
      context.addIssue(
        "colorScheme needs openaiCompat or mcpUiCompat, or a page from allternit port; in another page, set color-scheme in CSS",
      );
    }
    if (height && sizing === "manual") {
      context.addIssue('height is never reported with sizing: "manual"; remove one of them');
    }
  });

/** Declares a screen that tools can show: a kit element, or your own HTML. */
export function view(options: ViewOptions): View {
  checkOptions(`View "${options.uri}"`, viewOptions, options);
  const { connectDomains = [], resourceDomains = [], ...rest } = options.csp ?? {};
  return {
    ...options,
    csp: { connectDomains, resourceDomains, ...rest },
    prefersBorder: options.prefersBorder ?? true,
  };
}
