import {
  connect,
  explainFailure,
  listResources,
  listTools,
  masked,
  readView,
  viewMeta,
  type Target,
} from "@allternit/apps-demo-host/client";
import { scanInput, z, type Finding, type ScannedResource } from "@allternit/apps-server";
import type { Client, Resource, Tool } from "@modelcontextprotocol/client";
import { error } from "../findings.js";
import { messageOf } from "../report.js";

/** What a real client sees of a server, and what the review rules say of that. */
export interface Scan {
  tools: Tool[];
  resources: ScannedResource[];
  findings: Finding[];
}

const MAX_PAGES = 1000;

/** Runs a review. Its findings and errors quote the server, so they are cleared of secrets here. */
export async function withClient<Review extends Scan>(
  target: Target,
  job: (client: Client) => Promise<Review>,
): Promise<Review> {
  let client: Client | undefined;
  try {
    const review = await job((client = await connect(target)));
    const findings = review.findings.map((each) => ({
      ...each,
      message: masked(each.message, target),
    }));
    return { ...review, findings };
  } catch (cause) {
    throw new Error(explainFailure(cause, target), { cause });
  } finally {
    await client?.close();
  }
}

export async function scanServer(client: Client): Promise<Scan> {
  const findings: Finding[] = [];
  const tools = await listTools(client).catch((cause: unknown) => {
    const message = `An MCP client cannot list the tools: ${messageOf(cause)}`;
    findings.push(error("sdk.tools-unreadable", message));
    return listMalformedTools(client);
  });
  const resources: ScannedResource[] = [];
  for (const listed of await listResources(client)) resources.push(await read(client, listed));
  findings.push(...scanInput({ tools, resources, instructions: client.getInstructions() }));
  return { tools, resources, findings };
}

/** The client refuses a whole list over one malformed tool, and the rules are there to name it. */
async function listMalformedTools(client: Client): Promise<Tool[]> {
  const anyPage = z.object({ tools: z.array(z.looseObject({})), nextCursor: z.string().nullish() });
  const tools: Tool[] = [];
  // Iterating a set visits what is added meanwhile, and a cursor that comes round again only once.
  const cursors = new Set<string | undefined>([undefined]);
  for (const cursor of cursors) {
    const page = await client.request({ method: "tools/list", params: { cursor } }, anyPage);
    tools.push(...(page.tools as Tool[]));
    if (page.nextCursor && cursors.size < MAX_PAGES) cursors.add(page.nextCursor);
  }
  return tools;
}

async function read(client: Client, resource: Resource): Promise<ScannedResource> {
  const { uri, name, mimeType, _meta: meta } = resource;
  const listed = { uri, name, mimeType, meta };
  if (!uri.startsWith("ui://")) return listed;
  try {
    // A host goes by what the read says, and by the listing only where the read is silent.
    const view = await readView(client, uri);
    return {
      ...listed,
      mimeType: view.mimeType ?? mimeType,
      meta: viewMeta(view.meta, meta),
      html: view.html,
    };
  } catch (cause) {
    return { ...listed, error: messageOf(cause) };
  }
}
