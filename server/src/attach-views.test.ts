import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import {
  McpServer as McpServerV1,
  ResourceTemplate as TemplateV1,
} from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpServer, ResourceTemplate } from "@modelcontextprotocol/server";
import { describe, expect, it, onTestFinished } from "vitest";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import { anApp, aTool, aView, READS, say, versionOf, WRITES } from "../test/apps.js";
import { attachViews, z } from "./index.js";

const info = { name: "Shop", version: "0.1.0" };

const table = aView({
  kit: {
    tag: "allternit-table",
    actions: [{ label: "Remove", tool: "remove", args: { sku: "sku" } }],
  },
});
const form = aView({
  uri: "ui://shop/new.html",
  kit: { tag: "allternit-form", submitTool: "save" },
});

function shop(Server, zod) {
  const server = new Server(info);
  const add = (name, config) => server.registerTool(name, config, () => say(name));
  const tools = {
    get_stock: add("get_stock", { annotations: READS, _meta: { "acme/team": "stock" } }),
    new_product: add("new_product", { annotations: READS }),
    save: add("save", { inputSchema: { barcode: zod.string() }, annotations: WRITES }),
    remove: add("remove", { inputSchema: { sku: zod.string() } }),
  };
  return { server, tools };
}

async function clientOf(server) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "test", version: "1" });
  await Promise.all([server.connect(far), client.connect(near)]);
  onTestFinished(() => client.close());
  return client;
}

describe.each([
  ["v2", McpServer, z],
  ["v1", McpServerV1, z],
  ["v1 on Zod Mini", McpServerV1, mini],
  ["v1 on Zod 3", McpServerV1, z3],
])("attachViews, on the official server %s,", (_, Server, zod) => {
  it("links each tool to its View, and leaves the rest as it was", async () => {
    const { server, tools } = shop(Server, zod);
    attachViews(server, { tools, views: { get_stock: table, new_product: form } });
    const client = await clientOf(server);
    const link = (view) => ({
      ui: { resourceUri: versionOf(view) },
      "ui/resourceUri": versionOf(view),
    });
    expect((await client.listTools()).tools.map(({ _meta }) => _meta)).toEqual([
      { "acme/team": "stock", ...link(table) },
      link(form),
      undefined,
      undefined,
    ]);
    expect((await client.listResources()).resources).toMatchObject([
      { uri: versionOf(table), mimeType: "text/html;profile=mcp-app", _meta: { ui: { csp: {} } } },
      { uri: versionOf(form) },
    ]);
    expect(await client.callTool({ name: "get_stock" })).toMatchObject(say("get_stock"));
  });

  it("serves the pages of an app with those schemas, where a silent tool is destructive", async () => {
    const { server, tools } = shop(Server, zod);
    attachViews(server, { tools, views: { get_stock: table, new_product: form } });
    const client = await clientOf(server);
    const like = (name, options) => aTool({ name, title: name, ...options });
    const app = anApp({
      views: [table, form],
      tools: [
        like("get_stock", { view: table }),
        like("new_product", { view: form }),
        like("save", { input: { barcode: z.string() }, annotations: WRITES }),
        like("remove", {
          input: { sku: z.string() },
          annotations: { readOnlyHint: false, destructiveHint: true },
        }),
      ],
    });
    // The converters differ in the order of keywords, and in what they say of other keys.
    const words = (page) =>
      page.replaceAll(',"additionalProperties":false', "").match(/\w+/g).sort().join();
    for (const view of app.views) {
      const [{ text }] = (await client.readResource({ uri: view.uri })).contents;
      expect(words(text) === words(app.viewHtml(view))).toBe(true);
      if (view === form) expect(text).toContain("barcode");
    }
  });

  it("answers a View under its hash, an older hash and its bare URI", async () => {
    const { server, tools } = shop(Server, zod);
    const view = aView({ html: "<p>Today" });
    attachViews(server, { tools, views: { get_stock: view } });
    const client = await clientOf(server);
    const { resourceUri } = (await client.listTools()).tools[0]._meta.ui;
    expect(resourceUri).toMatch(/\?v=\w+$/);
    for (const uri of [resourceUri, `${view.uri}?v=0a1b`, view.uri]) {
      expect((await client.readResource({ uri })).contents).toMatchObject([
        { uri, text: expect.stringContaining("<p>Today") },
      ]);
    }
  });
});

describe("attachViews, on a server for each request,", () => {
  async function served({ name = "Shop", field = "barcode", lookPack, ...config } = {}) {
    const server = new McpServer({ ...info, name });
    const inputSchema = { [field]: z.string() };
    const tools = {
      new_product: server.registerTool("new_product", { annotations: READS }, () => say("")),
      save: server.registerTool("save", { inputSchema, ...config }, () => say("")),
    };
    attachViews(server, { tools, views: { new_product: form }, lookPack });
    const client = await clientOf(server);
    const [{ uri }] = (await client.listResources()).resources;
    return { uri, page: (await client.readResource({ uri })).contents[0].text };
  }

  it.each([
    { name: "Store" },
    { field: "isbn" },
    { title: "Keep" },
    { annotations: WRITES },
    {
      lookPack: {
        id: "a",
        name: "A",
        tokens: { color: { brand: { $type: "color", $value: "#123456" } } },
      },
    },
  ])("serves a new page and URI only while %j differs", async (change) => {
    const before = await served();
    const { uri, page } = await served(change);
    expect([uri === before.uri, page === before.page]).toEqual([false, false]);
    expect(await served()).toEqual(before);
    expect(await served()).toEqual(before);
  });

  it("serves a new page when a form's fields change places", async () => {
    const [a, b] = [z.string().optional(), z.string().optional()];
    const before = await served({ inputSchema: { a, b } });
    expect((await served({ inputSchema: { b, a } })).uri).not.toBe(before.uri);
  });

  it("takes Views in several calls, and one whose URI the SDK would normalise", async () => {
    const { server, tools } = shop(McpServer, z);
    const view = aView({ uri: "ui://shop/café.html", html: "<p>Café" });
    attachViews(server, { tools, views: { get_stock: view } });
    attachViews(server, { tools, views: { new_product: form } });
    const client = await clientOf(server);
    const { resources } = await client.listResources();
    expect(resources).toHaveLength(2);
    for (const { uri } of [view, resources[0]]) {
      expect((await client.readResource({ uri })).contents[0].text).toContain("<p>Café");
    }
  });
});

describe("attachViews refuses", () => {
  it.each([
    ["a View's tool that is left out", ({ get_stock }) => ({ get_stock }), /"remove"/],
    ["a View with no tool", ({ save }) => ({ save }), /views.get_stock has no tool/],
    [
      "a key that is not the tool's name",
      (tools) => ({ ...tools, saveProduct: tools.save }),
      /tools.saveProduct is registered as "save"/,
    ],
    ["another server's tools", () => shop(McpServer, z).tools, /not registered on this server/],
    ["a tool of appTool", () => ({ get_stock: aTool() }), /what registerTool returned/],
  ])("%s", (_, pick, message) => {
    const { server, tools } = shop(McpServer, z);
    expect(() => attachViews(server, { tools: pick(tools), views: { get_stock: table } })).toThrow(
      message,
    );
    expect(tools.get_stock._meta).toEqual({ "acme/team": "stock" });
  });

  describe.each([
    ["v2", McpServer, ResourceTemplate],
    ["v1", McpServerV1, TemplateV1],
  ])("on %s, a URI that is taken by", (_, Server, Template) => {
    const at = (place) => (server) => server.registerResource("Old", place, {}, () => ({}));
    const template = (pattern) => new Template(pattern, { list: undefined });

    it.each([
      ["a resource", at(form.uri)],
      ["a resource with a version", at(`${form.uri}?v=2`)],
      ["a template", at(template("ui://shop/{page}"))],
      ["a View", (server, tools) => attachViews(server, { tools, views: { get_stock: form } })],
    ])("%s", (_, take) => {
      const { server, tools } = shop(Server, z);
      take(server, tools);
      expect(() => attachViews(server, { tools, views: { new_product: form } })).toThrow(
        'already has a resource at "ui://shop/new.html"',
      );
      expect(tools.new_product._meta).toBeUndefined();
    });
  });

  it("a low-level server, and a look pack that is not valid", () => {
    const { server, tools } = shop(McpServer, z);
    expect(() => attachViews(server.server, { tools, views: {} })).toThrow(/must be an McpServer/);
    expect(() => attachViews(server, { tools, views: {}, lookPack: {} })).toThrow(/lookPack: /);
  });
});
