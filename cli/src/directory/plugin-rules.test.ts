import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { importPlugin } from "./plugin-rules.js";

const plugin = { name: "Tides", version: "1.0.0", description: "Tides by port." };
const server = { url: "https://tides.example/mcp" };
const skill = "---\nname: tides\ndescription: Read the tides.\n---\nBody";

const withPlugin = (fields) => ({ "plugin.json": JSON.stringify({ ...plugin, ...fields }) });
const withServers = (mcpServers) => ({ "mcp.json": JSON.stringify({ mcpServers }) });
const withServer = (fields) => withServers({ tides: { ...server, ...fields } });
const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`a/${n}`, ""]));

function zip(changes = {}, folder = "") {
  const files = Object.entries<string | Uint8Array | null>({
    ...withPlugin({}),
    ...withServer({}),
    ...changes,
  });
  return zipSync(
    Object.fromEntries(
      files.flatMap(([name, content]) =>
        content === null
          ? []
          : [
              [
                name.startsWith("__") ? name : folder + name,
                typeof content === "string" ? strToU8(content) : content,
              ],
            ],
      ),
    ),
    { level: 0 },
  );
}

const found = (bytes) =>
  importPlugin(bytes).findings.map((each) => `${each.severity} ${each.code}`);

describe("a zip is reported for", () => {
  test.each([
    ["error zip.too-many-entries", many(499)],
    ["error zip.too-large", { big: new Uint8Array(50 * 1024 * 1024) }],
    ["error zip.unsafe-path", { "../up": "" }],
    ["error zip.unsafe-path", { "a\\..\\..\\up": "" }],
    ["error zip.unsafe-path", { "/etc/up": "" }],
    ["error zip.unsafe-path", { "C:\\up": "" }],
    ["error plugin.missing", { "plugin.json": null }],
    ["error plugin.json-invalid", { "plugin.json": "{" }],
    ["error plugin.json-invalid", { "plugin.json": "[]" }],
    ["error plugin.name-missing", withPlugin({ name: " " })],
    ["error plugin.name-too-long", withPlugin({ name: "n".repeat(31) })],
    ["error mcp.missing", { "mcp.json": null }],
    ["error mcp.json-invalid", { "mcp.json": "" }],
    ["error mcp.server-count", withServers({})],
    ["error mcp.server-count", withServers({ a: server, b: server })],
    ["error mcp.transport", withServer({ type: "sse" })],
    ["error mcp.url", withServer({ url: "http://tides.example/mcp" })],
    ["error mcp.url", withServer({ url: undefined })],
    ["error mcp.embedded-credential", withServer({ headers: { "X-API-Key": "k" } })],
    ["error mcp.embedded-credential", withServer({ url: "https://a:b@tides.example/mcp" })],
    ...[
      ["error sdk.secret-in-package", "apiKey=4f9c01"],
      ["error sdk.secret-in-package", "jwt=abc.def.ghi"],
      ["error sdk.secret-in-package", "sig=Zm9vYmFy"],
      ["error sdk.secret-in-package", "auth=oauth&token=qwhzkxpvbnma"],
      ["error sdk.secret-in-package", "password=letmein"],
      ["warning sdk.url-like-secret", "auth=oauth"],
      ["warning sdk.url-like-secret", "projectKey=ENG"],
      ["warning sdk.url-like-secret", "auth=oauth2&sortKey=createdAt"],
    ].map(([finding, query]) => [
      finding,
      withServer({ url: `https://tides.example/mcp?${query}` }),
    ]),
    [
      "warning sdk.url-like-secret",
      withServer({ url: "https://tides.example/4f9c01aa77b2e8d3c5f6/mcp" }),
    ],
    ["warning plugin.version-missing", withPlugin({ version: undefined })],
    ["warning plugin.description-missing", withPlugin({ description: "" })],
    ["warning plugin.icon-missing", withPlugin({ icon: "assets/icon.png" })],
    ["warning skill.frontmatter", { "skills/a/SKILL.md": "# Tides" }],
    ["warning skill.frontmatter", { "skills/a/SKILL.md": "---\nname: a\n---\n" }],
    ["warning skill.frontmatter", { "skills/a/SKILL.md": "---\nname: [\n---\n" }],
    ["warning skill.frontmatter", { "skills/a/skill.md": skill }],
  ])("%s (%#)", (finding, changes) => {
    expect(found(zip(changes))).toEqual([finding]);
  });

  test("error zip.invalid", () => {
    expect(found(strToU8("not a zip"))).toEqual(["error zip.invalid"]);
    expect(found(zip().slice(0, 90))).toEqual(["error zip.invalid"]);
  });
});

describe("a zip passes with", () => {
  test.each([
    ["exactly 500 files", zip(many(498))],
    ["a wrapping folder and macOS metadata", zip({ "__MACOSX/tides/._plugin.json": "" }, "tides/")],
    ["a wrapping folder written on Windows", zip({}, "tides\\")],
    ["another name for the transport", zip(withServer({ type: "streamable_http" }))],
    ["a header that is no credential", zip(withServer({ headers: { "X-Region": "eu" } }))],
    [
      "a query that is no credential",
      zip(withServer({ url: "https://tides.example/v2/mcp?region=eu1" })),
    ],
    ["an icon in the zip", zip({ ...withPlugin({ icon: "./a.png" }), "a.png": "" })],
    ["an icon URL", zip(withPlugin({ icon: "data:image/png;base64,AA==" }))],
    ["dots inside a name", zip({ "notes..txt": "" })],
    ["a byte order mark", zip({ "plugin.json": `\uFEFF${JSON.stringify(plugin)}` })],
    [
      "a skill saved on Windows",
      zip({ "skills/a/SKILL.md": `\uFEFF${skill.replaceAll("\n", "\r\n")}` }),
    ],
  ])("%s", (_, bytes) => {
    expect(found(bytes)).toEqual([]);
  });
});
