import { expect } from "chai";
import { started } from "../../test/views.js";

const RECORD = `<script>
  window.submits = [];
  addEventListener("submit", (event) => {
    event.preventDefault();
    submits.push(event.submitter?.id ?? null);
  });
</script>`;

for (const sandbox of ["allow-scripts", "allow-scripts allow-forms"]) {
  describe(`a form in the sandbox "${sandbox}"`, () => {
    async function submits(html, action) {
      const view = await started(html + RECORD, { sandbox });
      await view.run(action);
      await view.settle();
      return view.run(() => submits);
    }

    it("submits once for each click and each requestSubmit", async () => {
      const html = `<form id="f"><button id="a"><b id="inside">A</b></button></form><input id="b" type="submit" form="f">`;
      const heard = await submits(html, () => {
        inside.click();
        b.click();
        f.requestSubmit();
        f.requestSubmit(a);
      });
      expect(heard).to.deep.equal(["a", "b", null, "a"]);
    });

    it("submits after a click that stops propagating, and not after one that is prevented", async () => {
      const html = `<form><button id="a" onclick="event.stopPropagation()"></button>
        <button id="b" onclick="return false"></button><button id="c" type="button"></button>
        <fieldset disabled><button><b id="d">D</b></button></fieldset></form>`;
      const heard = await submits(html, () => [a, b, c, d].forEach((each) => each.click()));
      expect(heard).to.deep.equal(["a"]);
    });

    it("is validated first, unless the button says not to", async () => {
      const html = `<form><input name="a" required><button id="save"></button><button id="skip" formnovalidate></button></form>`;
      const heard = await submits(html, () => [save, skip].forEach((each) => each.click()));
      expect(heard).to.deep.equal(["skip"]);
    });

    it("closes its dialog with the button's value", async () => {
      const html = `<dialog id="box" open><form method="dialog"><button id="ok" value="yes"></button></form></dialog>`;
      const view = await started(html, { sandbox });
      expect(await view.run(() => (ok.click(), [box.open, box.returnValue]))).to.deep.equal([
        false,
        "yes",
      ]);
    });
  });
}

describe("storage in an opaque origin", () => {
  it("works like the real thing", async () => {
    const exercise = (name) => {
      const storage = window[name];
      storage.clear();
      storage.setItem("count", 1);
      storage.setItem("getItem", "shadowed");
      storage.theme = true;
      const seen = [
        storage.count,
        storage.getItem("theme"),
        storage.getItem("getItem"),
        storage.length,
      ];
      storage.removeItem("getItem");
      delete storage.theme;
      seen.push(Object.keys(storage), storage.key(0), storage.key(1), storage.getItem("toString"));
      storage.clear();
      return [...seen, storage.length];
    };
    const view = await started("<p>");
    for (const name of ["localStorage", "sessionStorage"]) {
      expect(await view.run(exercise, name)).to.deep.equal(exercise("sessionStorage"));
    }
  });

  it("keeps the two apart, and lets cookies be read", async () => {
    const view = await started(
      `<script>localStorage.a = 1; document.cookie = "b=2; path=/"</script>`,
    );
    expect(await view.run(() => [sessionStorage.length, document.cookie])).to.deep.equal([0, ""]);
  });

  it("is left alone where the real one is allowed", async () => {
    const view = await started("<p>", { sandbox: "allow-scripts allow-same-origin" });
    expect(await view.run(() => localStorage instanceof Storage)).to.equal(true);
  });
});

describe("a link", () => {
  async function opened(
    html,
    action = () => document.querySelectorAll("b").forEach((each) => each.click()),
  ) {
    const view = await started(html);
    await view.run(action);
    await view.settle();
    return view.params("ui/open-link").map(({ url }) => url);
  }

  it("opens through the host", async () => {
    const html = `<a href="https://example.com/a" target="_blank"><b></b></a>
      <a href=" mailto:sales@example.com" onclick="event.stopPropagation()"><b></b></a>`;
    expect(await opened(html)).to.deep.equal(["https://example.com/a", "mailto:sales@example.com"]);
  });

  it("that is relative follows the page's base", async () => {
    const html = `<base href="https://example.com/docs/"><a href="a.html"><b></b></a>`;
    expect(await opened(html)).to.deep.equal(["https://example.com/docs/a.html"]);
  });

  it("opens once when the View opens it by itself", async () => {
    const html = `<a href="https://example.com/" onclick="openai.openExternal(this.href); return false"><b></b></a>`;
    expect(await opened(html)).to.deep.equal(["https://example.com/"]);
  });

  it("opens through the host from window.open", async () => {
    expect(await opened("<p>", () => window.open("https://example.com/", "_blank"))).to.deep.equal([
      "https://example.com/",
    ]);
  });

  it("to a place in the page stays in the page", async () => {
    const view = await started(
      `<a id="go" href="#end"></a><a id="away" href="other.html"></a><p id="end">`,
    );
    await view.run(() => [away, go].forEach((each) => each.click()));
    await view.until(() => document.querySelector(":target") === end);
    expect(view.sent("ui/open-link")).to.deep.equal([]);
  });
});

describe("the history", () => {
  it("lets a router resolve a path against the page's address", async () => {
    const view = await started(`<script>history.replaceState({}, "")</script>`);
    const seen = await view.run(() => {
      const url = new URL("/orders/a b", location.href);
      return [url.pathname, url instanceof URL, new URL("b", "https://example.com/a/").href];
    });
    expect(seen).to.deep.equal(["/orders/a%20b", true, "https://example.com/a/b"]);
  });

  it("takes a router's entries, with their state and hash", async () => {
    const view = await started(
      `<script>history.pushState({ step: 2 }, "", "/orders/7#items")</script>`,
    );
    expect(await view.run(() => [history.state, location.hash])).to.deep.equal([
      { step: 2 },
      "#items",
    ]);
  });
});
