import { describe, expect, it, onTestFinished } from "vitest";
import { serve, serveSessions } from "../test/servers.js";
import { until } from "../test/session.js";
import { Upstream } from "./upstream.js";

function open(target, onListChanged?) {
  const upstream = new Upstream(target, onListChanged);
  onTestFinished(() => upstream.close());
  const options = { signal: new AbortController().signal, onprogress() {} };
  return {
    catalog: () => upstream.catalog(""),
    call: () => upstream.forward("tools/call", { name: "show" }, options),
  };
}

describe("a server with sessions", () => {
  it.each([404, 400])(
    "that restarts and says %i gets a new session, and the call once",
    async (unknown) => {
      let calls = 0;
      const server = await serveSessions({
        unknown,
        handler: () => ({ content: [], structuredContent: { calls: ++calls } }),
      });
      const { call } = open({ url: server.url });
      await call();
      server.forget();
      expect((await call()).structuredContent).toEqual({ calls: 2 });
    },
  );

  it("that stops during a call fails it", async () => {
    const server = await serveSessions({
      handler: () => new Promise(() => setTimeout(server.stop, 100)),
    });
    await expect(open({ url: server.url }).call()).rejects.toThrow(
      /closed the connection|connection to .* failed/,
    );
  });

  it("is heard when its tools change", async () => {
    const server = await serveSessions();
    const heard = [];
    await open({ url: server.url }, (list) => heard.push(list)).catalog();
    // The stream for notifications opens some time after the handshake.
    const announcing = setInterval(() => server.servers.at(-1).sendToolListChanged(), 400);
    onTestFinished(() => clearInterval(announcing));
    expect(await until(() => heard[0])).toBe("tools");
  });
});

it.each([
  [401, "Pass a token"],
  [404, "Check that this is the MCP URL"],
])("an answer of %i is told, with the URL", async (status, advice) => {
  const { url } = await serve((_, response) => response.writeHead(status).end("<html></html>"));
  await expect(open({ url }).catalog()).rejects.toThrow(`${url} answered ${status}. ${advice}`);
});

it("a server that is not running is told apart", async () => {
  const { url, stop } = await serve(() => {});
  stop();
  await expect(open({ url }).catalog()).rejects.toThrow(
    `Nothing answers at ${url}. Start the server.`,
  );
});

it("only header values that may be secret are masked", async () => {
  const headers = { "X-Tenant": "1", "X-Api-Key": "abc", "X-Other": "long-enough" };
  const { url } = await serve((_, response) =>
    response.writeHead(500).end("Tenant 1, line 11: abc long-enough"),
  );
  await expect(open({ url, headers }).catalog()).rejects.toThrow(
    `${url} answered 500 (Tenant 1, line 11: *** ***).`,
  );
});

it("a key in the URL's query is in no message", async () => {
  const { url } = await serve((request, response) =>
    response.writeHead(500).end(`No route for ${request.url.replace(/.*\?/, "")}`),
  );
  await expect(open({ url: `${url}?v=2&key=a%2Fb` }).catalog()).rejects.toThrow(
    `${url}?… answered 500 (No route for v=2&key=***).`,
  );
});

it.each([
  ["/s/4f9c01/mcp", "/s/***/mcp"],
  ["/api/v1/ZmFrZS1rZXk%3D/sse", "/api/v1/***/sse"],
  ["/mcp?ZmFrZS1rZXk", "/mcp?***"],
  ["/mcp?key=a+b%2Fc", "/mcp?key=***"],
])("the key in %s is in no message, however the server spells it", async (path, shown) => {
  const server = await serve(({ url }, response) =>
    response.writeHead(500).end(`${url} ${decodeURIComponent(url)}`),
  );
  const { origin } = new URL(server.url);
  await expect(open({ url: origin + path }).catalog()).rejects.toThrow(
    `${origin}${shown.replace(/\?.*/, "?…")} answered 500 (${shown} ${shown}).`,
  );
});

it.each(["127.0.0.1:1/s3cret/mcp", "http://me:s3cret@127.0.0.1:1/mcp"])(
  "%s cannot be used, and is not quoted",
  async (url) => {
    const { message } = await open({ url })
      .catalog()
      .catch((error) => error);
    expect(message).toMatch(/URL/);
    expect(message).not.toContain("s3cret");
  },
);
