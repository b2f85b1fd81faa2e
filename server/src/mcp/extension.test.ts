import { fromJsonSchema } from "@modelcontextprotocol/server";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { anApp, aTool, aView, say, versionOf, WRITES } from "../../test/apps.js";
import { CLIENTS, inProcess, post, rpc, serve } from "../../test/clients.js";
import { bearer, plainAuth } from "../../test/sign-in.js";
import {
  acceptedContent,
  completable,
  inputRequired,
  ProtocolError,
  ProtocolErrorCode,
  requireScopes,
  ResourceTemplate,
  z,
} from "../index.js";

const answer = z.object({ reason: z.string() });

function extend(server, { auth }) {
  const product = completable(z.string(), (typed) => [`${typed}ttle`]);
  server.registerPrompt("reorder", { argsSchema: z.object({ product }) }, ({ product }) => ({
    messages: [{ role: "user", content: { type: "text", text: `Reorder ${product}` } }],
  }));
  server.registerResource("Me", "shop://me", {}, ({ href: uri }) => ({
    contents: [{ uri, text: auth?.subject ?? "guest" }],
  }));
  const template = new ResourceTemplate("shop://products/{sku}", { list: undefined });
  server.registerResource("Product", template, {}, ({ href: uri }, { sku }) => ({
    contents: [{ uri, text: sku }],
  }));
  server.registerTool(
    "write_off",
    {
      inputSchema: z.object({ sku: z.string() }),
      outputSchema: answer,
      annotations: WRITES,
      scopeChallenge: requireScopes("admin"),
    },
    ({ sku }, { mcpReq }) => {
      const given = acceptedContent(mcpReq.inputResponses, "why", answer);
      if (given) return { ...say(`${sku}: ${given.reason}`), structuredContent: given };
      const why = inputRequired.elicit({ message: sku, requestedSchema: answer });
      return inputRequired({ inputRequests: { why } });
    },
  );
}

describe.each(Object.entries(CLIENTS))("extend, with the official client %s,", (_, connect) => {
  const view = aView();
  const app = anApp({ extend, views: [view] });

  it("adds prompts, completions and resources beside the app's own", async () => {
    const client = await connect((await serve(app)).url);
    const { messages } = await client.getPrompt({ name: "reorder", arguments: { product: "tea" } });
    expect(messages[0].content.text).toBe("Reorder tea");
    const { completion } = await client.complete({
      ref: { type: "ref/prompt", name: "reorder" },
      argument: { name: "product", value: "Ke" },
    });
    expect(completion.values).toEqual(["Kettle"]);

    const { resources } = await client.listResources();
    expect(resources.map(({ uri }) => uri)).toEqual([versionOf(view), "shop://me"]);
    const read = async (uri) => (await client.readResource({ uri })).contents[0].text;
    expect(await read("shop://products/A1")).toBe("A1");
    expect(await read(view.uri)).toContain("<!doctype html>");
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(["get_stock", "write_off"]);
    expect(await client.callTool({ name: "get_stock" })).toMatchObject(say("12 in stock"));
  });

  it("asks the user, and gives each of two calls its own answer", async () => {
    const asked = [];
    const client = await connect((await serve(app)).url, {
      async elicit({ params: { message } }) {
        asked.push(message);
        await vi.waitUntil(() => asked.length === 2, { timeout: 20_000 });
        return { action: "accept", content: { reason: `${message} broke` } };
      },
    });
    const writeOff = (sku) => client.callTool({ name: "write_off", arguments: { sku } });
    expect(await Promise.all([writeOff("A"), writeOff("B")])).toMatchObject([
      say("A: A broke"),
      say("B: B broke"),
    ]);
  });

  it("knows the signed-in user", async () => {
    const { url } = await serve(anApp({ extend, auth: plainAuth() }));
    const client = await connect(url, { requestInit: { headers: bearer("ada") } });
    expect((await client.readResource({ uri: "shop://me" })).contents[0].text).toBe("ada");
  });
});

describe("extend", () => {
  const { fetch } = anApp({
    extend,
    auth: plainAuth({ scopes: ["shop"] }),
    tools: [aTool({ public: true })],
  }).createHandler();

  it.each([
    rpc("prompts/get", { name: "reorder", arguments: { product: "tea" } }),
    rpc("resources/read", { uri: "shop://me" }),
    rpc("tools/call", { name: "write_off", arguments: { sku: "A" } }),
  ])("keeps $method behind the app's sign-in and scopes", async (body) => {
    expect((await fetch(post(body))).status).toBe(401);
    expect((await fetch(post(body, bearer("ada")))).status).toBe(403);
    expect((await fetch(post(body, bearer("ada,shop,admin")))).status).toBe(200);
  });

  it("lists nothing of its own to a guest", async () => {
    const listed = async (headers) => (await fetch(post(rpc("resources/list"), headers))).text();
    expect(await listed({})).not.toContain("shop://me");
    expect(await listed(bearer("ada,shop"))).toContain("shop://me");
  });

  it("can demand more scopes with the SDK's requireScopes", async () => {
    const response = await fetch(
      post(rpc("tools/call", { name: "write_off" }), bearer("ada,shop")),
    );
    expect(response.headers.get("www-authenticate")).toMatch(/scope="admin", resource_metadata=/);
  });

  it("tells ChatGPT that its tools need a sign-in", async () => {
    const response = await fetch(post(rpc("tools/list"), { ...bearer("ada,shop"), accept: "*/*" }));
    const schemes = { securitySchemes: [{ type: "oauth2", scopes: ["shop"] }] };
    const [, added] = (await response.json()).result.tools;
    expect(added).toMatchObject({ name: "write_off", ...schemes, _meta: schemes });
  });

  it("has its tools in the manifest", () => {
    const { tools, permissions } = anApp({ extend }).manifest();
    expect(tools[1]).toMatchObject({ name: "write_off", inputs: ["sku"] });
    expect(permissions.writes).toBe(true);
  });

  it.each([
    [(server) => server.registerTool("get_stock", {}, () => say("")), /Two tools are named/],
    [async () => {}, /extend must not be async/],
  ])("is refused at start when it cannot work (%#)", (extend, message) => {
    expect(() => anApp({ extend })).toThrow(message);
  });
});

describe.each([
  rpc("tools/call", { name: "broken" }),
  rpc("prompts/get", { name: "broken", arguments: { product: "tea" } }),
  rpc("resources/read", { uri: "shop://products/A1" }),
  rpc("resources/list"),
  rpc("completion/complete", {
    ref: { type: "ref/prompt", name: "broken" },
    argument: { name: "product", value: "" },
  }),
])("what a handler of extend throws under $method", (body) => {
  async function answerTo(error) {
    const fail = () => Promise.reject(error);
    const app = anApp({
      extend(server) {
        const argsSchema = z.object({ product: completable(z.string(), fail) });
        const template = new ResourceTemplate("shop://products/{sku}", { list: fail });
        server.registerTool("broken", {}, fail);
        server.registerPrompt("broken", { argsSchema }, fail);
        server.registerResource("Product", template, {}, fail);
      },
    });
    return (await app.createHandler().fetch(post(body))).text();
  }

  it("goes to the log, and not to the caller", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const error = new Error("No database at postgres://shop:hunter2@db");
    const text = await answerTo(error);
    expect(text).toContain("failed with an internal error");
    expect(text).not.toContain("hunter2");
    expect(log.mock.calls.flat()).toContain(error);
  });

  it("is told if it is a ProtocolError", async () => {
    const error = new ProtocolError(ProtocolErrorCode.InvalidParams, "No such product");
    expect(await answerTo(error)).toContain("No such product");
  });
});

describe("a tool of extend", () => {
  async function call(inputSchema, args) {
    const app = anApp({
      extend: (server) =>
        server.registerTool("echo", { inputSchema }, (given) => say(JSON.stringify(given))),
    });
    return (await inProcess(app)).callTool({ name: "echo", arguments: args });
  }
  const shape = { sku: z.string(), count: z.number().optional() };
  const json = fromJsonSchema(z.toJSONSchema(z.object(shape), { io: "input" }));

  it.each([
    ["a Zod object", z.object(shape)],
    ["a shape", shape],
    ["another Standard Schema", json],
  ])("with %s reads its arguments as an appTool does", async (_, schema) => {
    expect(await call(schema, { sku: "A", cuont: 2 })).toMatchObject({
      isError: true,
      ...say("Invalid arguments for echo:\n- cuont: Unknown key. The known ones are sku, count"),
    });
    expect(await call(schema, { sku: "A", count: "2" })).toMatchObject(
      say('{"sku":"A","count":2}'),
    );
    expect(await call(schema, { sku: "A", count: null })).toMatchObject(say('{"sku":"A"}'));
  });

  it("takes unknown keys through z.looseObject", async () => {
    expect(await call(z.looseObject(shape), { sku: "A", b: 1 })).toMatchObject(
      say('{"sku":"A","b":1}'),
    );
  });

  async function resultOf(outputSchema, returned) {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const app = anApp({
      extend: (server) =>
        server.registerTool("me", { outputSchema }, () => ({ ...say("Hello"), ...returned })),
    });
    return (await inProcess(app)).callTool({ name: "me" });
  }
  const person = z.object({ name: z.string() });

  it.each([false, true])(
    "sends only the data that its output names (isError: %s)",
    async (isError) => {
      const structuredContent = { name: "Ada", passwordHash: "hunter2" };
      const result = await resultOf(person, { isError, structuredContent });
      expect(result.structuredContent).toEqual({ name: "Ada" });
    },
  );

  describe.each([
    ["Zod", person],
    ["another Standard Schema", fromJsonSchema(z.toJSONSchema(person))],
  ])("whose output is %s", (_, schema) => {
    const structuredContent = { passwordHash: "hunter2" };

    it("sends data that fits", async () => {
      const returned = { structuredContent: { name: "Ada" } };
      expect(await resultOf(schema, returned)).toMatchObject(returned);
    });

    it("keeps an error's text, and drops its data that does not fit", async () => {
      const result = await resultOf(schema, { isError: true, structuredContent });
      expect(result).toMatchObject({ isError: true, ...say("Hello") });
      expect(JSON.stringify(result)).not.toContain("hunter2");
    });

    it.each([{ structuredContent }, {}])("fails when it returns %j", async (returned) => {
      const result = await resultOf(schema, returned);
      expect(result.isError).toBe(true);
      expect(result.content[0].text).toContain("failed with an internal error");
      expect(JSON.stringify(result)).not.toContain("hunter2");
    });
  });

  it("has its output transformed once", async () => {
    const at = z
      .date()
      .transform((date) => date.toISOString())
      .pipe(z.string());
    const result = await resultOf(z.object({ at }), { structuredContent: { at: new Date(0) } });
    expect(result.structuredContent).toEqual({ at: "1970-01-01T00:00:00.000Z" });
  });

  it("keeps what its schema throws from the caller", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const sku = z.string().transform(() => {
      throw new Error("No database at postgres://shop:hunter2@db");
    });
    const { content } = await call(z.object({ sku: sku.pipe(z.string()) }), { sku: "A" });
    expect(content[0].text).toContain("failed with an internal error");
  });
});
