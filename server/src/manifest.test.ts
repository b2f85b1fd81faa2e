import { describe, expect, it } from "vitest";
import { anApp, aTool, aView, READS, WRITES } from "../test/apps.js";
import { toPluginFiles, z } from "./index.js";

describe("manifest", () => {
  it("is derived from the definition, with no key that is not set", () => {
    const view = aView();
    const app = anApp({ tools: [aTool({ input: { sku: z.string() }, view })], views: [view] });
    expect(app.manifest()).toStrictEqual({
      schema: "allternit.app/1",
      name: "Shop",
      version: "0.1.0",
      description: "Looks after the shop's stock.",
      server: { name: "shop", transport: "streamable-http", path: "/mcp" },
      tools: [
        {
          name: "get_stock",
          title: "Get stock",
          description: "Get the stock level of a product.",
          inputs: ["sku"],
          annotations: READS,
          view: "ui://shop/stock.html",
        },
      ],
      views: [
        {
          uri: "ui://shop/stock.html",
          name: "Stock",
          csp: { connectDomains: [], resourceDomains: [] },
          prefersBorder: true,
          source: "kit",
          kit: { tag: "allternit-detail" },
        },
      ],
      lookPack: null,
      permissions: { auth: "none", network: [], writes: false, destructive: false },
    });
  });

  it("derives permissions from auth, the tools and all four CSP lists", () => {
    const csp = {
      connectDomains: ["wss://Live.example.com:8443", "https://cdn.example.com"],
      resourceDomains: ["https://cdn.example.com"],
      frameDomains: ["*.maps.example"],
      baseUriDomains: ["https://base.example"],
    };
    const app = anApp({
      auth: { issuer: "https://id.example.com", resource: "https://shop.example.com/mcp" },
      tools: [aTool({ annotations: { ...WRITES, destructiveHint: true } })],
      views: [aView({ csp })],
      permissions: { network: ["https://api.example.com/v1"], notes: "Reads stock." },
    });
    expect(app.manifest().permissions).toEqual({
      auth: "oauth",
      network: [
        "*.maps.example",
        "api.example.com",
        "base.example",
        "cdn.example.com",
        "live.example.com:8443",
      ],
      writes: true,
      destructive: true,
      notes: "Reads stock.",
    });
  });

  it.each([
    ["  My Shop (EU)! ", "my-shop-eu"],
    ["../../etc", "etc"],
    ["天気", "app"],
  ])("makes the slug of %j %j", (name, slug) => {
    expect(anApp({ name }).manifest().server.name).toBe(slug);
  });
});

describe("toPluginFiles", () => {
  it("gives the six plugin fields and one MCP server", () => {
    const about = {
      name: "Shop",
      version: "2.0.0",
      description: "Stock levels.",
      author: "Acme",
      icon: "icon.png",
      homepage: "https://shop.example.com",
    };
    const url = "https://shop.example.com/mcp";
    expect(toPluginFiles(anApp(about).manifest({ url }))).toStrictEqual({
      "plugin.json": about,
      "mcp.json": { mcpServers: { shop: { type: "streamable-http", url } } },
    });
  });

  it("refuses a manifest with no URL", () => {
    expect(() => toPluginFiles(anApp().manifest())).toThrow("manifest({ url })");
  });
});
