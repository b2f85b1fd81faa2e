import type { LookPack } from "@allternit/look-packs";
import { ResourceTemplate, UriTemplate } from "@modelcontextprotocol/server";
import { z } from "zod";
import { madeByView, throwProblems } from "./app-checks.js";
import { attachmentFor, type Attachment, type ToolSnapshot } from "./attachment.js";
import { viewLink } from "./mcp/view-link.js";
import { withoutVersion } from "./mcp/view-resources.js";
import { checkOptions } from "./options.js";
import { registeredTools, type RegisteredTool } from "./registered-tool.js";
import { asRecord, asText } from "./values.js";
import type { View } from "./view.js";

/** An `McpServer` of the official SDK, v1 or v2. */
export interface OfficialServer {
  readonly server: object;
  registerResource(name: string, uri: never, config: never, read: never): unknown;
}

export interface AttachOptions<Name extends string = string> {
  /** What `registerTool` returned, by name: the tools that show a View, and those that Views call. */
  tools: Record<Name, RegisteredTool>;
  /** The View of each tool that has one, by the tool's name. */
  views: { [Tool in NoInfer<Name>]?: View };
  lookPack?: LookPack;
}

const LABEL = "attachViews";

const attachOptions = z.strictObject({
  tools: z.record(
    z.string(),
    z.custom(
      (tool) => typeof asRecord(tool).update === "function",
      "must be what registerTool returned",
    ),
  ),
  views: z.record(z.string(), madeByView.optional()),
  lookPack: z.unknown().optional(),
});

function* nameProblems(server: OfficialServer, { tools, views }: AttachOptions): Iterable<string> {
  const registered = registeredTools(server);
  for (const [key, tool] of Object.entries(tools)) {
    if (registered[key] === tool) continue;
    const name = Object.keys(registered).find((each) => registered[each] === tool);
    yield name === undefined
      ? `tools.${key} is not registered on this server.`
      : `tools.${key} is registered as "${name}". Use that as its key.`;
  }
  for (const name of Object.keys(views)) {
    if (!Object.hasOwn(tools, name)) yield `views.${name} has no tool. Add "${name}" to tools.`;
  }
}

/** What the server has already would answer ahead of a View. The SDK has no public way to ask. */
function* uriProblems(server: OfficialServer, attachment: Attachment): Iterable<string> {
  const { _registeredResources, _registeredResourceTemplates } = asRecord(server);
  const fixed = Object.keys(asRecord(_registeredResources));
  const templates = Object.values(asRecord(_registeredResourceTemplates)).map(
    (each) => (asRecord(each).resourceTemplate as ResourceTemplate).uriTemplate,
  );
  for (const [view, { uri }] of attachment.resources) {
    const isTaken =
      fixed.some((each) => each === view.uri || attachment.find(each) === view) ||
      templates.some((template) => template.match(uri) ?? template.match(withoutVersion(uri)));
    if (isTaken) {
      yield `The server already has a resource at "${view.uri}". Remove it, or give the View another uri.`;
    }
  }
}

/** One template lists the Views, and matches each under its bare URI and the hash of any deploy. */
function register(server: OfficialServer, attachment: Attachment): void {
  const [first] = attachment.resources.keys();
  if (!first) return;
  const uris = new UriTemplate("ui://{+view}");
  uris.match = (uri) => (attachment.find(uri) ? {} : null);
  const list = () => ({ resources: [...attachment.resources.values()] });
  const read = ({ href }: URL) => attachment.read(href);
  const template = new ResourceTemplate(uris, { list });
  // A server may get several sets of Views, and each template needs a name of its own.
  server.registerResource(first.uri, template as never, {} as never, read as never);
}

function snapshot(name: string, tool: RegisteredTool, view: View | undefined): ToolSnapshot {
  const { title, annotations, inputSchema, outputSchema, _meta } = tool;
  return { name, view, title, annotations, inputSchema, outputSchema, _meta };
}

/** Adds Views to the tools of an existing server. Call it before the server connects. */
export function attachViews<Name extends string>(
  server: OfficialServer,
  options: AttachOptions<Name>,
): void {
  if (typeof server?.registerResource !== "function") {
    throw new Error(`${LABEL}: the first argument must be an McpServer of the official SDK.`);
  }
  checkOptions(LABEL, attachOptions, options);
  const { tools, views, lookPack } = options as AttachOptions;
  throwProblems(LABEL, nameProblems(server, options as AttachOptions));

  const info = asRecord(asRecord(server.server)._serverInfo);
  const snapshots = Object.entries(tools).map(([name, tool]) =>
    snapshot(name, tool, Object.hasOwn(views, name) ? views[name] : undefined),
  );
  const attachment = attachmentFor(LABEL, {
    name: asText(info.name),
    version: asText(info.version),
    tools: snapshots,
    lookPack,
  });
  throwProblems(LABEL, uriProblems(server, attachment));
  register(server, attachment);
  for (const { name, view, _meta } of snapshots) {
    if (view) tools[name]!.update({ _meta: viewLink(_meta, attachment.resources.get(view)!.uri) });
  }
}
