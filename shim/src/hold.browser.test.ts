import { shimView } from "@allternit/apps-shim/html";
import { expect } from "chai";
import { mount, RESULT, started } from "../test/views.js";

const DATA_SCRIPTS = {
  csp: "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'",
};
const src = (code: string) => `src="data:text/javascript,${encodeURIComponent(code)}"`;

const LIFE_CYCLE = `<!doctype html><head>
  <script>
    window.log = [];
    window.note = (what) => log.push(what + ":" + document.readyState);
    document.addEventListener("readystatechange", () => note("change"));
    document.addEventListener("DOMContentLoaded", () => note("parsed"));
    addEventListener("DOMContentLoaded", () => note("parsed at window"));
    addEventListener("load", () => note("load"));
  </script>
  <script type="module">import "data:text/javascript,note('import')"; note("module 1")</script>
  <script defer ${src('note("deferred")')}></script>
  <script ${src('note("external")')}></script>
  <SCRIPT TYPE=" Text/JavaScript ">const shared = "inline"; note(shared)</SCRIPT>
  <script nomodule ${src('note("nomodule")')}></script>
  <script type="text/template">note("template")</script>
</head><body>
  <script type=module ${src('note("module 2")')}></script>
  <script type='module'>note("module 3")</script>
  <script id="last" defer>note(document.currentScript.id + " " + shared)</script>`;

async function waiting(html: string) {
  const view = await mount(shimView(html, { openai: true }));
  await view.next("ui/notifications/initialized");
  await view.until(() => document.readyState === "complete");
  await view.settle();
  return view;
}

describe("held scripts", () => {
  it("see the order, states and events of an ordinary page load", async () => {
    const plain = await mount(LIFE_CYCLE, DATA_SCRIPTS);
    const expected = await plain.until(() => window.log?.includes("load:complete") && log);
    const held = await started(LIFE_CYCLE, DATA_SCRIPTS);
    expect(expected).to.have.length(13);
    expect(await held.run(() => log)).to.deep.equal(expected);
  });

  it("have run by the time of <body onload>, which fires once", async () => {
    const view = await started(
      `<body onload="begin()"><script>let starts = 0; const begin = () => starts++</script>`,
    );
    expect(await view.run(() => starts)).to.equal(1);
  });

  it("are there by the time that the window's other handlers on <body> are", async () => {
    const view = await waiting(
      `<body ONRESIZE='note(event.type + "</script>")' onscroll="note(event.type)" onpageshow="note(event.type)">
      <script>const seen = []; const note = (what) => seen.push(what)</script>`,
    );
    const fire = () => ["resize", "scroll"].forEach((type) => dispatchEvent(new Event(type)));
    await view.run(fire);
    await view.bridge.sendToolResult({ content: [], ...RESULT });
    await view.until(() => typeof seen === "object" && seen.includes("pageshow"));
    await view.run(fire);
    expect(await view.run(() => [...new Set(seen)])).to.have.members([
      "pageshow",
      "resize</script>",
      "scroll",
    ]);
  });

  it("wait for the result while the markup shows", async () => {
    const view = await waiting(
      `<p id="out">Loading</p><script>out.textContent = openai.toolOutput.city</script>`,
    );
    expect(await view.run(() => out.textContent)).to.equal("Loading");
    await view.bridge.sendToolResult({ content: [], ...RESULT });
    await view.until(() => out.textContent === "Lisbon");
  });

  it("start when the call is cancelled", async () => {
    const view = await waiting(`<script>window.seen = [openai.toolOutput]</script>`);
    await view.bridge.sendToolCancelled({});
    expect(await view.until(() => window.seen)).to.deep.equal([null]);
  });

  it("start when the tool fails", async () => {
    const view = await started(
      `<script>window.seen = openai.toolResponseMetadata.status</script>`,
      {
        result: { isError: true },
      },
    );
    expect(await view.run(() => seen)).to.equal("error");
  });

  it("start after 60 seconds without a result", async () => {
    const clock = `<script>{
      const real = setTimeout;
      window.setTimeout = (run, delay, ...rest) =>
        delay === 60000 ? (window.minutePasses = run) : real(run, delay, ...rest);
    }</script>`;
    const view = await mount(
      clock + shimView(`<script>window.ran = true</script>`, { openai: true }),
    );
    await view.next("ui/notifications/initialized");
    await view.settle();
    expect(await view.run(() => window.ran)).to.equal(undefined);
    await view.run(() => minutePasses());
    await view.until(() => window.ran);
  });

  it("go on after one that throws, does not parse or is blocked", async () => {
    const view = await started(`
      <script>throw new Error("classic")</script>
      <script src="data:text/javascript,"></script>
      <script type="module">let let</script>
      <script type="module">import "data:text/javascript,"</script>
      <script type="module">window.ran = true</script>`);
    expect(await view.run(() => ran)).to.equal(true);
    expect(view.problems.splice(0)).to.have.length.above(2);
  });

  it("go on after one that replaces the body", async () => {
    const view = await started(
      `<script>document.body.innerHTML = ""</script><script ${src("window.ran = true")}></script>`,
      DATA_SCRIPTS,
    );
    expect(await view.run(() => ran)).to.equal(true);
  });

  it("run their modules beside a class named Event", async () => {
    const view = await started(
      `<script>class Event {}</script><script type="module"></script><script type="module">window.ran = true</script>`,
    );
    expect(await view.run(() => ran)).to.equal(true);
  });

  it("use the page's import map", async () => {
    const view = await started(
      `<script type="importmap">{"imports":{"answer":"data:text/javascript,export default 42"}}</script>
       <script type="module">import answer from "answer"; window.seen = answer</script>`,
      DATA_SCRIPTS,
    );
    expect(await view.run(() => seen)).to.equal(42);
  });

  it("can call document.write", async () => {
    const view = await started(
      `<p id="out">In <script>document.write("<b>", openai.toolOutput.city, "</b>")</script>.</p>`,
    );
    expect(await view.run(() => out.innerText)).to.equal("In Lisbon.");
  });

  it("keep a page in quirks mode, and give a fragment standards mode", async () => {
    const quirks = await started(`<html><body><script>window.mode = document.compatMode</script>`);
    const fragment = await started(`<script>window.mode = document.compatMode</script>`);
    expect(await quirks.run(() => mode)).to.equal("BackCompat");
    expect(await fragment.run(() => mode)).to.equal("CSS1Compat");
  });
});

describe("an image's inline handler", () => {
  it("runs once, after the held script that it calls", async () => {
    const view = await started(
      `<script>window.calls = []; const failed = (image) => calls.push(image.id)</script>
      <img id="logo" src="data:," onerror="failed(this)">`,
    );
    expect(await view.run(() => calls)).to.deep.equal(["logo"]);
  });
});
