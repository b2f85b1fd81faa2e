import type { ReadResourceResult, Resource } from "@modelcontextprotocol/server";
import { digest } from "ohash/crypto";
import { viewCsp } from "../kit/csp.js";
import { asRecord } from "../values.js";
import { createViewRenderer } from "../view-html.js";
import type { ViewOwner } from "../view-owner.js";
import { VIEW_MIME_TYPE, type View } from "../view.js";

/** Views as MCP resources. */
export interface ViewResources {
  html(view: View): string;
  /** The URI that hosts are given. `versioned` applies to a View that does not state its own. */
  advertisedUri(view: View, versioned: boolean): string;
  find(uri: string): View | undefined;
  describe(view: View, uri: string): Resource;
  read(view: View, uri: string): ReadResourceResult;
}

export const withoutVersion = (uri: string): string => uri.replace(/[?&]v=[\da-z]+$/, "");

export function createViewResources(owner: ViewOwner): ViewResources {
  const byUri = new Map(owner.views.map((view) => [view.uri, view]));
  const html = createViewRenderer(owner);

  function describe(view: View, uri: string): Resource {
    const { name, description, permissions, prefersBorder, domain, displayModes, _meta } = view;
    const ui = {
      ...asRecord(_meta?.ui),
      csp: viewCsp(owner, view),
      prefersBorder,
      ...(permissions && { permissions }),
      ...(domain && { domain }),
      ...(displayModes && { availableDisplayModes: displayModes }),
    };
    return {
      uri,
      name,
      ...(description && { description }),
      mimeType: VIEW_MIME_TYPE,
      _meta: { ..._meta, ui },
    };
  }

  return {
    html,
    describe,
    advertisedUri(view, versioned) {
      if (!(view.versioned ?? versioned)) return view.uri;
      // Hosts cache the policy with the page, so the hash covers both.
      const content = JSON.stringify(describe(view, view.uri)) + html(view);
      const hash = digest(content).toLowerCase().replace(/[-_]/g, "").slice(0, 12);
      return `${view.uri}${view.uri.includes("?") ? "&" : "?"}v=${hash}`;
    },
    // A chat from before a deploy still asks for the hash of its day.
    find: (uri) => byUri.get(uri) ?? byUri.get(withoutVersion(uri)),
    read(view, uri) {
      const { mimeType, _meta } = describe(view, uri);
      return { contents: [{ uri, mimeType, text: html(view), _meta }] };
    },
  };
}
