import { format } from "node:util";
import { afterEach, describe, expect, it, vi } from "vitest";
import { anApp, aTool, say } from "../../test/apps.js";
import { inProcess } from "../../test/clients.js";
import { z } from "../index.js";

afterEach(() => vi.restoreAllMocks());

async function call(options, args?) {
  const client = await inProcess(anApp({ tools: [aTool(options)] }));
  return client.callTool({ name: "get_stock", arguments: args });
}

const fail = () => {
  throw new Error("password=swordfish");
};
const cycle: Record<string, unknown> = {};
cycle.self = cycle;

describe("a fault in the app's code", () => {
  it.each([
    ["a handler that throws", { handler: fail }, /swordfish[^]*call-tool\.test/],
    ["a refinement that throws", { input: z.object({}).refine(fail) }, /swordfish/],
    ["no result", { handler: () => {} }, /must return a result/],
    ["bare data", { handler: () => ({ count: 1 }) }, /must return a result/],
    ["text as content", { handler: () => ({ content: "12" }) }, /not valid MCP.*content/],
    ["an array as data", { handler: () => ({ structuredContent: [1] }) }, /must be an object/],
    ["a BigInt", { handler: () => ({ ...say("1"), structuredContent: { id: 1n } }) }, /BigInt/],
    ["a cycle", { handler: () => ({ ...say("1"), structuredContent: cycle }) }, /circular/],
    ["data that breaks the output schema", { output: { count: z.number() } }, /not match output/],
  ])("is logged and hidden from the caller: %s", async (_, options, logged) => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    expect(await call(options)).toMatchObject({
      isError: true,
      ...say("get_stock failed with an internal error. The server's log has the details."),
    });
    expect(format(...log.mock.calls[0])).toMatch(logged);
  });

  it("in an error's data costs the data, and not the error's text", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const handler = () => ({ ...say("Sold out"), isError: true, structuredContent: { secret: 1 } });
    const result = await call({ output: { count: z.number() }, handler });
    expect(result).toMatchObject({ ...say("Sold out"), isError: true });
    expect(result.structuredContent).toBeUndefined();
    expect(format(...log.mock.calls[0])).toMatch(/data was left out/);
  });

  it("leaves the server serving", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const client = await inProcess(
      anApp({ tools: [aTool({ name: "a", handler: fail }), aTool()] }),
    );
    await client.callTool({ name: "a" });
    expect(await client.callTool({ name: "get_stock" })).toMatchObject(say("12 in stock"));
  });
});

describe("a call", () => {
  it("gets its arguments after defaults and transforms", async () => {
    const input = { sku: z.string().trim().toUpperCase(), limit: z.number().default(5) };
    const handler = (args) => ({ structuredContent: args });
    const { structuredContent } = await call({ input, handler }, { sku: " a1 " });
    expect(structuredContent).toEqual({ sku: "A1", limit: 5 });
  });

  it("passes the tool's own error through, whatever its output schema", async () => {
    const result = { isError: true, ...say("No such product") };
    expect(await call({ output: { n: z.number() }, handler: () => result })).toMatchObject(result);
  });

  it("repeats data as text only with mirrorData, or when there is no other content", async () => {
    const structuredContent = { count: 3 };
    const handler = () => ({ ...say("Three"), structuredContent });
    const texts = async (options) => (await call(options)).content.map(({ text }) => text);
    expect(await texts({ handler })).toEqual(["Three"]);
    expect(await texts({ handler, mirrorData: true })).toEqual(["Three", '{"count":3}']);
    expect(await texts({ handler: () => ({ structuredContent }) })).toEqual(['{"count":3}']);
  });

  it("bounds its list of issues and says how many it left out", async () => {
    const result = await call(
      { input: { ids: z.array(z.string()) } },
      { ids: Array(1000).fill(0) },
    );
    expect(result._meta["allternit/issues"]).toHaveLength(50);
    expect(result.content[0].text).toMatch(/and 950 more$/);
  });
});
