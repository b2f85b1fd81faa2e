import {
  linkSync,
  mkdirSync,
  mkdtempSync,
  existsSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { port } from "./port.js";

const VIEW = `<!doctype html>
<img src="https://img.example/a.png"><img src="https://img.example/b.png">
<script>
  show(window.openai.toolOutput);
  openai.setWidgetState({});
  openai.uploadFile(file);
  fetch("https://api.example/orders");
</script>`;

let folder: string;
let printed: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "port-"));
  printed = "";
  vi.spyOn(console, "log").mockImplementation((line = "") => {
    printed += `${stripVTControlCharacters(line)}\n`;
  });
});

afterEach(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

function save(name: string, content: string): string {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

async function report(file: string, options = {}) {
  printed = "";
  const code = await port(file, { json: true, ...options });
  return { code, ...JSON.parse(printed) };
}

describe("the report of port", () => {
  it("names each member with its support and place, and the options for view()", async () => {
    expect(await port(save("view.html", VIEW))).toBe(0);
    expect(printed).toMatch(/^mapped +window\.openai\.toolOutput .*view\.html:4$/m);
    expect(printed).toMatch(/^partly mapped +window\.openai\.setWidgetState /m);
    expect(printed).toMatch(/^missing +window\.openai\.uploadFile /m);
    expect(printed).toMatch(/connectDomains +https:\/\/api\.example\/orders/);
    expect(printed).toContain("set openaiCompat: true, csp:");
  });

  it("gathers the CSP entries by origin", async () => {
    expect((await report(save("view.html", VIEW))).csp).toEqual({
      resourceDomains: ["https://img.example"],
      connectDomains: ["https://api.example"],
    });
  });

  it("is the same for a file with a byte order mark and CRLF", async () => {
    const clean = await report(save("view.html", VIEW));
    expect(await report(save("view.html", `\uFEFF${VIEW.replaceAll("\n", "\r\n")}`))).toEqual(
      clean,
    );
  });

  it("asks for both dialects when the code is on the network, and says so", async () => {
    expect(
      await report(save("view.html", `<script src="https://cdn.example/a.js"></script>`)),
    ).toMatchObject({
      code: 0,
      openaiCompat: true,
      mcpUiCompat: true,
      findings: [{ code: "port.not-scanned", subject: "https://cdn.example/a.js" }],
    });
  });

  it.each([
    ["view.html", "", "is not HTML"],
    ["view.tsx", "const view = <p />", "is not HTML"],
  ])("refuses %s that holds %j", async (name, content, message) => {
    await expect(port(save(name, content))).rejects.toThrow(message);
  });
});

describe("port --out", () => {
  it("writes the shimmed page, into a new folder too, and will not port that again", async () => {
    const out = join(folder, "dist/view.html");
    expect(await port(save("view.html", VIEW), { out })).toBe(0);
    expect(readFileSync(out, "utf8")).toContain("openai:set_globals");
    await expect(port(out)).rejects.toThrow("has the shim already");
  });

  it("scans local files and puts them into the page", async () => {
    const script = save("assets/my app.js", `// <!-- <script></script>\nopenai.callTool("a")`);
    save("assets/app.css", "p { margin: 1px }");
    save("logo.svg", "<svg/>");
    const file = save(
      "view.html",
      `<script defer src="/assets/my%20app.js?v=2"></script><link rel="stylesheet" href="./assets/app.css"><img src="logo.svg">`,
    );
    const out = join(folder, "out.html");
    expect(await report(file, { out })).toMatchObject({
      code: 0,
      members: [{ name: "callTool", file: script, line: 2 }],
      findings: [],
    });
    expect(readFileSync(out, "utf8")).toMatch(
      /<style>p \{ margin: 1px \}<\/style><img src="data:image\/svg\+xml;base64,PHN2Zy8\+"><script type="held\/"[^]*openai\.callTool\("a"\)<\/script>/,
    );
  });

  it("fails and writes nothing when a local script cannot go into the page", async () => {
    const out = join(folder, "out.html");
    expect(
      await report(save("view.html", `<script src="gone.js"></script>`), { out }),
    ).toMatchObject({
      code: 1,
      findings: [{ severity: "error", subject: "gone.js" }],
    });
    expect(existsSync(out)).toBe(false);
  });

  it("never overwrites an input, by any of its names", async () => {
    const script = save("app.js", "start()");
    const html = `<script src="app.js"></script>`;
    const file = save("view.html", html);
    symlinkSync(file, join(folder, "soft.html"));
    linkSync(file, join(folder, "hard.html"));
    for (const name of [
      "view.html",
      "./view.html",
      "new/../view.html",
      "soft.html",
      "hard.html",
      "app.js",
    ]) {
      await expect(port(file, { out: `${folder}/${name}` })).rejects.toThrow("would overwrite");
    }
    expect([readFileSync(file, "utf8"), readFileSync(script, "utf8")]).toEqual([html, "start()"]);
  });

  it("refuses a folder", async () => {
    await expect(port(save("view.html", VIEW), { out: folder })).rejects.toThrow(
      "the name of a file",
    );
  });
});
