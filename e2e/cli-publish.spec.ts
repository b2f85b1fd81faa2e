import { expect } from "@playwright/test";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { AUTH, appSource, test, type Folder } from "../cli/test/folder.js";
import { LISTING } from "../cli/test/listing.js";
import { standIn, type Answer } from "../cli/test/loopback.js";

const PACKAGE = ["package", "--url", "https://tides.example/mcp"];
const TOKEN = "tok-s3cret";
const CREDENTIALS = "reviewer / pw-s3cret";

function unzip(folder: Folder, name = "tide-tables.zip") {
  const entries = Object.entries(unzipSync(folder.bytes(name)));
  return Object.fromEntries(entries.map(([path, bytes]) => [path, strFromU8(bytes)]));
}

test.describe("package", () => {
  test("writes the same bytes in any time zone, with a skill that lists the tools", async ({
    folder,
  }) => {
    folder.write({ "server.ts": appSource() });
    await folder.allternit(PACKAGE, { env: { TZ: "Pacific/Kiritimati" } });
    await folder.allternit([...PACKAGE, "--out", "b/again.zip"], {
      env: { TZ: "Pacific/Pago_Pago" },
    });
    expect(folder.bytes("b/again.zip")).toEqual(folder.bytes("tide-tables.zip"));

    const files = unzip(folder);
    expect(Object.keys(files)).toEqual([
      "allternit.app.json",
      "mcp.json",
      "plugin.json",
      "skills/tide-tables/SKILL.md",
    ]);
    expect(JSON.parse(files["mcp.json"]!)).toEqual({
      mcpServers: { "tide-tables": { type: "streamable-http", url: PACKAGE[2] } },
    });
    expect(JSON.parse(files["allternit.app.json"]!).server.url).toBe(PACKAGE[2]);
    expect(files["skills/tide-tables/SKILL.md"]).toMatch(
      /^---\nname: tide-tables\n[^]*`show_tide`/,
    );
  });

  test("warns of a URL without the app's path, and of a skill in the wrong place", async ({
    folder,
  }) => {
    folder.write({ "server.ts": appSource(), "Skills/SKILL.md": "" });
    const { output } = await folder.allternit(["package", "--url", "https://tides.example"]);
    expect(output).toContain("Is --url meant to be https://tides.example/mcp?");
    expect(output).toContain("Skills/ has no skill");
    expect(unzip(folder)).toHaveProperty(["skills/SKILL.md"]);
  });

  test("packs the app's icon and skills, without hidden files", async ({ folder }) => {
    const skill = "---\nname: ebb\ndescription: When to sail.\n---\n";
    folder.write({
      "package.json": "{}",
      "src/server.ts": appSource({ app: 'icon: "./art/wave.svg"' }),
      "art/wave.svg": "<svg/>",
      "skills/ebb/SKILL.md": skill,
      "skills/ebb/.env": "KEY=1",
    });
    expect((await folder.allternit(PACKAGE)).output).toContain("skills/ebb/.env is hidden");
    expect(unzip(folder)).toEqual({
      "allternit.app.json": expect.stringContaining('"icon": "assets/wave.svg"'),
      "plugin.json": expect.stringContaining('"icon": "assets/wave.svg"'),
      "mcp.json": expect.any(String),
      "assets/wave.svg": "<svg/>",
      "skills/ebb/SKILL.md": skill,
    });
  });

  test("lists what it packed, and replaces only a zip of its own", async ({ folder }) => {
    const mine = zipSync({ "notes.txt": new Uint8Array(1) });
    folder.write({ "server.ts": appSource(), "mine.zip": mine });
    expect((await folder.allternit([...PACKAGE, "--out", "mine.zip"])).output).toContain(
      "mine.zip was not written by allternit package",
    );
    expect(folder.bytes("mine.zip").equals(mine)).toBe(true);

    await folder.allternit(PACKAGE);
    folder.write({ "skills/ebb/SKILL.md": "---\nname: ebb\ndescription: When to sail.\n---\n" });
    const { output } = await folder.allternit(PACKAGE);
    expect(output.trim().split(/\n +/)).toEqual([
      "Wrote tide-tables.zip",
      ...Object.keys(unzip(folder)),
    ]);
    expect(output).toContain("skills/ebb/SKILL.md");
  });

  test("and test load .env before the entry's imports, under the real environment", async ({
    folder,
  }) => {
    folder.write({
      ".env": '\uFEFFTITLE="Tides from a file"\r\nAUTHOR=File\r\n',
      "settings.ts":
        'export const { TITLE, AUTHOR } = process.env; if (!TITLE) throw new Error("Unset");',
      "server.ts": appSource({
        head: 'import { TITLE, AUTHOR } from "./settings.js";',
        app: "description: TITLE, author: AUTHOR",
      }),
    });
    expect(await folder.allternit(["test"])).toMatchObject({ code: 0 });
    await folder.allternit(PACKAGE, { env: { AUTHOR: "Shell" } });
    expect(JSON.parse(unzip(folder)["plugin.json"]!)).toMatchObject({
      description: "Tides from a file",
      author: "Shell",
    });
  });

  test("writes no zip for an app with errors, and names them all", async ({ folder }) => {
    folder.write({
      "server.ts": appSource({ app: `name: "${"n".repeat(31)}", icon: "gone.png", ${AUTH}` }),
    });
    const { code, stdout } = await folder.allternit([
      "package",
      "--url",
      "https://b.example/mcp",
      "--json",
    ]);
    expect(JSON.parse(stdout).findings.map((each) => each.code)).toEqual([
      "plugin.name-too-long",
      "sdk.url-not-resource",
      "plugin.icon-missing",
    ]);
    expect(code).toBe(1);
    expect(folder.list()).toEqual(["node_modules", "server.ts"]);
  });
});

/** Runs a command against a stand-in for the directory that gives this answer. */
async function against(answer: Answer, folder: Folder, ...args: string[]) {
  const api = await standIn(() => answer);
  const result = await folder.allternit([...args, "--api", api.url], {
    env: { ALLTERNIT_TOKEN: `${TOKEN}\r\n` },
  });
  api.close();
  expect(result.output).not.toContain("s3cret");
  return { ...result, requests: api.requests };
}

test.describe("domain", () => {
  test("issues a challenge for the host of a pasted URL", async ({ emptyFolder }) => {
    const { code, output, requests } = await against(
      [200, { token: "c-1" }],
      emptyFolder,
      "domain",
      "https://Tides.example/mcp",
    );
    expect(requests).toMatchObject([
      {
        path: "/api/v1/developers/domain-tokens",
        headers: { authorization: `Bearer ${TOKEN}` },
        body: { host: "tides.example" },
      },
    ]);
    expect(output).toContain('domainChallenge: "c-1"');
    expect(code).toBe(0);
  });

  test("--check exits 1 until the directory finds the challenge", async ({ emptyFolder }) => {
    const check = (body: object) =>
      against([200, body], emptyFolder, "domain", "tides.example", "--check");
    expect(await check({ ok: false, url: "u", reason: "status 404" })).toMatchObject({
      code: 1,
      output: expect.stringContaining("status 404"),
      requests: [{ path: "/api/v1/developers/domain-tokens/check" }],
    });
    expect(await check({ ok: true, url: "u" })).toMatchObject({ code: 0 });
  });

  test("does not follow a redirect", async ({ emptyFolder }) => {
    const { code, requests } = await against(
      [307, {}, { location: "/b" }],
      emptyFolder,
      "domain",
      "tides.example",
    );
    expect([code, requests.length]).toEqual([1, 1]);
  });
});

test.describe("submit", () => {
  const CREATED: Answer = [201, { id: "app-7", state: "in_review", findings: [], held: false }];
  const listing = JSON.stringify({ ...LISTING, reviewerCredentials: CREDENTIALS });

  async function packaged(folder: Folder): Promise<void> {
    folder.write({
      "server.ts": appSource({ app: AUTH }),
      "allternit.submission.json": `\uFEFF${listing}`,
    });
    await folder.allternit(PACKAGE);
  }

  function foreignZip(folder: Folder, url = "https://tides.example/mcp"): void {
    const json = (value: object) => Buffer.from(JSON.stringify(value));
    const zip = zipSync({
      "plugin.json": json({ name: "Tides", version: "1", description: "Tides by port." }),
      "mcp.json": json({ mcpServers: { tides: { url } } }),
    });
    folder.write({ "a.zip": zip, "allternit.submission.json": listing });
  }

  test("sends the form, the zip and a snapshot of the app", async ({ folder }) => {
    await packaged(folder);
    const { code, output, requests } = await against(
      CREATED,
      folder,
      "submit",
      "--app-id",
      "app-7",
    );
    expect(output).toContain("Submitted app-7");
    expect(code).toBe(0);
    expect(requests.map(({ path }) => path)).toEqual(["/api/v1/miniapps/submissions"]);
    expect(requests[0]!.body).toEqual({
      ...LISTING,
      name: "Tide Tables",
      shortDescription: "Tides by port.",
      reviewerCredentials: CREDENTIALS,
      appId: "app-7",
      packageZip: folder.bytes("tide-tables.zip").toString("base64"),
      snapshot: {
        tools: [expect.objectContaining({ name: "show_tide", inputSchema: expect.any(Object) })],
        resources: [
          {
            uri: expect.stringMatching(/^ui:..tides.card.html\?v=/),
            name: "Tide card",
            mimeType: "text/html;profile=mcp-app",
            meta: { ui: expect.any(Object) },
          },
        ],
      },
    });
  });

  test("sends an image that the listing names by its path, and refuses a missing one", async ({
    emptyFolder: folder,
  }) => {
    foreignZip(folder);
    const screenshots = ["shots/Card.PNG", ...LISTING.screenshots];
    folder.write({ "store/listing.json": JSON.stringify({ ...LISTING, screenshots }) });
    const submit = () =>
      against(
        CREATED,
        folder,
        "submit",
        "a.zip",
        "--no-scan",
        "--submission",
        "store/listing.json",
      );
    expect(await submit()).toMatchObject({
      code: 1,
      requests: [],
      output: expect.stringContaining("sdk.image-missing"),
    });
    folder.write({ "store/shots/Card.PNG": "PNG" });
    expect((await submit()).requests[0]!.body).toMatchObject({
      icon: LISTING.icon,
      screenshots: ["data:image/png;base64,UE5H", ...LISTING.screenshots],
    });
  });

  test("sends nothing when the zip is older than the app", async ({ folder }) => {
    await packaged(folder);
    folder.write({ "server.ts": appSource({ app: 'version: "2.0.0"' }) });
    expect(await against(CREATED, folder, "submit")).toMatchObject({
      code: 1,
      output: expect.stringContaining("sdk.zip-outdated"),
      requests: [],
    });
  });

  test("warns when the zip lacks a skill's latest edit", async ({ folder }) => {
    await packaged(folder);
    folder.write({ "skills/ebb/SKILL.md": "---\nname: ebb\ndescription: When to sail.\n---\n" });
    expect(await against(CREATED, folder, "submit")).toMatchObject({
      code: 0,
      output: expect.stringContaining("is not of skills/ebb/SKILL.md"),
    });
  });

  test("sends nothing when another tool's zip names a server that cannot be scanned", async ({
    emptyFolder,
  }) => {
    const notTls = await standIn(() => [200]);
    const url = `https://127.0.0.1:${notTls.port}/mcp`;
    foreignZip(emptyFolder, url);
    const result = await against(CREATED, emptyFolder, "submit", "a.zip");
    notTls.close();
    expect(result).toMatchObject({
      code: 1,
      output: expect.stringContaining(`The connection to ${url} failed`),
      requests: [],
    });
  });

  test("sends nothing when a zip from elsewhere holds a secret", async ({ emptyFolder }) => {
    foreignZip(emptyFolder);
    const notes = { "skills/a/notes.txt": Buffer.from("a-long-s3cret-value") };
    emptyFolder.write({
      ".env": "API_KEY=a-long-s3cret-value",
      "a.zip": zipSync({ ...unzipSync(emptyFolder.bytes("a.zip")), ...notes }),
    });
    expect(await against(CREATED, emptyFolder, "submit", "a.zip", "--no-scan")).toMatchObject({
      output: expect.stringContaining("sdk.secret-in-package"),
      requests: [],
    });
  });

  test("a dry run sends nothing and masks the reviewers' credentials", async ({ emptyFolder }) => {
    foreignZip(emptyFolder);
    const { code, stdout, requests } = await against(
      CREATED,
      emptyFolder,
      "submit",
      "a.zip",
      "--no-scan",
      "--dry-run",
      "--json",
    );
    expect(JSON.parse(stdout)).toMatchObject({
      request: { reviewerCredentials: "********" },
      findings: [{ code: "snapshot.missing" }],
    });
    expect([code, requests]).toEqual([0, []]);
  });

  test("a refusal shows its findings, without the secrets that it echoes", async ({
    emptyFolder,
  }) => {
    foreignZip(emptyFolder);
    const findings = [{ severity: "error", code: "form.icon-required", message: CREDENTIALS }];
    const answer: Answer = [422, { error: "invalid", message: `No, ${TOKEN}`, findings }];
    const { code, output } = await against(answer, emptyFolder, "submit", "a.zip", "--no-scan");
    expect(output).toMatch(/form.icon-required[^]*422: No, \*{8}/);
    expect(code).toBe(1);
  });

  test("a rejected submission exits 1", async ({ emptyFolder }) => {
    foreignZip(emptyFolder);
    const answer: Answer = [201, { id: "a", state: "rejected", rejectionReason: "Unverified" }];
    expect(await against(answer, emptyFolder, "submit", "a.zip", "--no-scan")).toMatchObject({
      code: 1,
      output: expect.stringContaining("Unverified"),
    });
  });

  test("a form that does not parse is named, and not quoted", async ({ emptyFolder }) => {
    emptyFolder.write({ "allternit.submission.json": '{ "reviewerCredentials": s3cret }' });
    const { output } = await against(CREATED, emptyFolder, "submit", "a.zip");
    expect(output).toContain("allternit.submission.json is not valid JSON");
  });
});
