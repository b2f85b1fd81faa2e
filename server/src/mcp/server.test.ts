import { once } from "node:events";
import { describe, expect, it, vi } from "vitest";
import { anApp, aTool, aView, READS, say, versionOf } from "../../test/apps.js";
import { CLIENTS, inProcess, serve } from "../../test/clients.js";
import { z } from "../index.js";

const MIME_TYPE = "text/html;profile=mcp-app";

describe.each(Object.entries(CLIENTS))("with the official client %s", (_, connect) => {
  const clientOf = async (options) => connect((await serve(anApp(options))).url);

  it("lists a tool with its View under both keys, its visibility and its examples", async () => {
    const view = aView();
    const tool = aTool({
      view,
      input: { sku: z.string() },
      examples: [{ sku: "A1" }],
      visibility: ["app"],
      _meta: { "acme/team": "stock" },
    });
    const client = await clientOf({
      tools: [tool],
      views: [view],
      instructions: "SKUs are short.",
    });
    expect(client.getInstructions()).toBe("SKUs are short.");
    expect((await client.listTools()).tools).toEqual([
      {
        name: "get_stock",
        title: "Get stock",
        description: "Get the stock level of a product.",
        annotations: READS,
        inputSchema: { ...tool.inputSchema, examples: [{ sku: "A1" }] },
        _meta: {
          "acme/team": "stock",
          ui: { resourceUri: versionOf(view), visibility: ["app"] },
          "ui/resourceUri": versionOf(view),
        },
      },
    ]);
  });

  it("lists and reads a View with the MCP Apps MIME type and an empty CSP", async () => {
    const view = aView();
    const client = await clientOf({ views: [view] });
    const _meta = { ui: { csp: { connectDomains: [], resourceDomains: [] }, prefersBorder: true } };
    const { uri } = view;
    expect((await client.listResources()).resources).toEqual([
      { uri: versionOf(view), name: "Stock", mimeType: MIME_TYPE, _meta },
    ]);
    expect((await client.readResource({ uri })).contents).toEqual([
      { uri, mimeType: MIME_TYPE, _meta, text: expect.stringContaining("allternit-detail") },
    ]);
    expect((await client.listResourceTemplates()).resourceTemplates).toEqual([]);
  });

  it("puts a View's display modes and own _meta on its resource", async () => {
    const view = aView({
      displayModes: ["inline", "fullscreen"],
      _meta: { "acme/team": "stock", ui: { preferredDisplayMode: "fullscreen" } },
    });
    const client = await clientOf({ views: [view] });
    const ui = { availableDisplayModes: view.displayModes, preferredDisplayMode: "fullscreen" };
    const expected = [{ _meta: { "acme/team": "stock", ui: { ...ui, prefersBorder: true } } }];
    expect((await client.listResources()).resources).toMatchObject(expected);
    expect((await client.readResource({ uri: view.uri })).contents).toMatchObject(expected);
  });

  it("returns data that the client accepts against the output schema", async () => {
    const output = { count: z.number(), unit: z.string().default("box") };
    const handler = () => ({ ...say("3"), structuredContent: { count: 3, cost: "internal" } });
    const client = await clientOf({ tools: [aTool({ output, handler })] });
    expect((await client.listTools()).tools[0].outputSchema.required).toEqual(["count", "unit"]);
    const { structuredContent } = await client.callTool({ name: "get_stock" });
    expect(structuredContent).toEqual({ count: 3, unit: "box" });
  });

  it("returns tuples, prices and addresses that the client accepts", async () => {
    const output = {
      point: z.tuple([z.string(), z.number()]),
      row: z.tuple([z.string()], z.number()),
      price: z.number().multipleOf(0.01),
      link: z.url(),
      code: z.string().regex(/^[a-z]+$/i),
    };
    const structuredContent = {
      point: ["Oct", 4],
      row: ["Kettle", 1, 2],
      price: 19.99,
      link: "https://de.wikipedia.org/wiki/München",
      code: "AB",
    };
    const client = await clientOf({
      tools: [aTool({ output, handler: () => ({ structuredContent }) })],
    });
    await client.listTools();
    expect(await client.callTool({ name: "get_stock" })).toMatchObject({ structuredContent });
  });

  it("refuses a misnamed argument, and takes null and a quoted number", async () => {
    const input = { city: z.string().optional(), days: z.number().default(1) };
    const handler = vi.fn((args) => ({ structuredContent: args }));
    const client = await clientOf({ tools: [aTool({ input, handler })] });
    const call = (args) => client.callTool({ name: "get_stock", arguments: args });
    expect(await call({ town: "Oslo" })).toMatchObject({
      isError: true,
      ...say(
        "Invalid arguments for get_stock:\n- town: Unknown key. The known ones are city, days",
      ),
    });
    expect(handler).not.toHaveBeenCalled();
    expect((await call({ city: null, days: "42" })).structuredContent).toEqual({ days: 42 });
  });

  it("gives the handler the request's _meta", async () => {
    const handler = (_, { _meta }) => say(_meta["openai/locale"]);
    const client = await clientOf({ tools: [aTool({ handler })] });
    const _meta = { "openai/locale": "nb-NO" };
    expect(await client.callTool({ name: "get_stock", _meta })).toMatchObject(say("nb-NO"));
  });

  it("answers invalid arguments with text and structured issues", async () => {
    const input = { lines: z.array(z.object({ count: z.number().min(1, "At least 1") })) };
    const client = await clientOf({ tools: [aTool({ input })] });
    const result = await client.callTool({
      name: "get_stock",
      arguments: { lines: [{ count: 0 }] },
    });
    expect(result).toMatchObject({
      ...say("Invalid arguments for get_stock:\n- lines[0].count: At least 1"),
      isError: true,
      _meta: { "allternit/issues": [{ path: ["lines", 0, "count"], message: "At least 1" }] },
    });
  });

  it("rejects an unknown tool or resource by name", async () => {
    const client = await clientOf({});
    await expect(client.callTool({ name: "constructor" })).rejects.toThrow(/Unknown tool: constr/);
    await expect(client.readResource({ uri: "ui://shop/none" })).rejects.toThrow(/ui:..shop.none/);
  });

  it("delivers progress while the call runs", async () => {
    const seen = new EventTarget();
    const handler = async (_, { progress }) => {
      progress(1, 2, "Counting");
      await once(seen, "progress");
      return say("done");
    };
    const onprogress = vi.fn(() => seen.dispatchEvent(new Event("progress")));
    const client = await clientOf({ tools: [aTool({ handler })] });
    expect(await client.callTool({ name: "get_stock" }, { onprogress })).toMatchObject(say("done"));
    expect(onprogress.mock.calls).toEqual([[{ progress: 1, total: 2, message: "Counting" }]]);
  });

  it("aborts a cancelled call, and not another client's call with the same id", async () => {
    const signals = {};
    const release = new EventTarget();
    const handler = async ({ who }, { signal }) => {
      signals[who] = signal;
      await once(release, "go", { signal });
      return say(who);
    };
    const { url } = await serve(anApp({ tools: [aTool({ input: { who: z.string() }, handler })] }));
    const call = async (who, options?) =>
      (await connect(url)).callTool({ name: "get_stock", arguments: { who } }, options);
    const cancel = new AbortController();
    const cancelled = call("first", { signal: cancel.signal }).catch(() => "cancelled");
    const other = call("second");
    await expect.poll(() => Object.keys(signals), { timeout: 20_000 }).toHaveLength(2);

    cancel.abort();
    await expect.poll(() => signals.first.aborted, { timeout: 20_000 }).toBe(true);
    release.dispatchEvent(new Event("go"));
    expect(await cancelled).toBe("cancelled");
    expect(await other).toMatchObject(say("second"));
  });
});

describe("a versioned View", () => {
  async function deploy(options) {
    const view = aView(options);
    const client = await inProcess(anApp({ tools: [aTool({ view })], views: [view] }));
    const [{ uri }] = (await client.listResources()).resources;
    return { client, uri };
  }

  it("has a URI that changes with its content or its CSP, and only then", async () => {
    const { uri, client } = await deploy({ html: "<p>One" });
    expect(uri).toMatch(/^ui:\/\/shop\/stock\.html\?v=[\da-z]+$/);
    expect((await client.listTools()).tools[0]._meta).toEqual({
      ui: { resourceUri: uri },
      "ui/resourceUri": uri,
    });
    expect((await deploy({ html: "<p>One" })).uri).toBe(uri);
    expect((await deploy({ html: "<p>Two" })).uri).not.toBe(uri);
    expect((await deploy({ html: "<p>One", csp: { connectDomains: ["a.example"] } })).uri).not.toBe(
      uri,
    );
  });

  it.each([undefined, false])("is what a View says, or else its server (%s)", async (versioned) => {
    const views = [undefined, true, false].map((versioned) =>
      aView({ uri: `ui://shop/${versioned}.html`, versioned }),
    );
    const app = anApp({ views });
    const client = await inProcess(app, app.createHandler({ versioned }));
    expect((await client.listResources()).resources.map(({ uri }) => uri)).toEqual([
      versioned === false ? views[0].uri : versionOf(views[0]),
      versionOf(views[1]),
      views[2].uri,
    ]);
  });

  it("is named by its version in a tool's own _meta too", async () => {
    const view = aView();
    const _meta = { "openai/outputTemplate": view.uri };
    const client = await inProcess(
      anApp({
        views: [view],
        tools: [aTool({ view, _meta }), aTool({ name: "by_hand", _meta })],
        extend: (server) => server.registerTool("added", { _meta }, () => say("")),
      }),
    );
    const [{ uri }] = (await client.listResources()).resources;
    const link = { ui: { resourceUri: uri }, "ui/resourceUri": uri, "openai/outputTemplate": uri };
    expect((await client.listTools()).tools.map((tool) => tool._meta)).toEqual([link, link, link]);
  });

  it("answers the bare URI and an older hash with today's page", async () => {
    const old = await deploy({ html: "<p>One" });
    const { client, uri: current } = await deploy({ html: "<p>Two" });
    for (const uri of [current, old.uri, "ui://shop/stock.html"]) {
      const { contents } = await client.readResource({ uri });
      expect(contents).toMatchObject([{ uri, text: expect.stringContaining("<p>Two") }]);
    }
  });
});
