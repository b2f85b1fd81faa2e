import { expect } from "chai";
import { action, data, kitApp, numbered, refuse, say, table } from "../../test/kit-app.js";
import { closeViews, eventually, openKit } from "../../test/kit-view.js";
import { z } from "../../test/server.js";

afterEach(closeViews);

const showing = (kit, result, tools = {}) =>
  kitApp([kit], { show: { view: 0, handler: () => data(result) }, ...tools });
const detail = (options?) => ({ tag: "allternit-detail", ...options });

describe("a screen", () => {
  const kits = ["card", "detail", "table", "list", "form"].map((name) => ({
    tag: `allternit-${name}`,
    path: "a.b",
  }));
  for (const kit of [...kits, [kits[1]]]) {
    const { tag = "allternit-stack" } = kit;
    it(`of ${tag} goes from loading to its data, an error or cancelled`, async () => {
      const shown = /form/.test(tag) ? { fields: [{ name: "tokyo" }] } : { city: "Tokyo" };
      const { view, sees } = await openKit(showing(kit, {}), { result: undefined });
      const result = (value) => view.bridge.sendToolResult(value);
      await sees("Loading…");
      await result(data({ a: { b: /table|list/.test(tag) ? [shown] : shown } }));
      await sees("Tokyo");
      await result(data({ c: 1, d: 2 }));
      await sees('"a.b", but got an object with the keys: c, d.');
      await result(refuse("No such city"));
      await sees("No such city");
      await result(say("Only words"));
      await sees("Only words");
      await view.bridge.sendToolCancelled({ reason: "Stopped" });
      await sees("Cancelled");
    });
  }

  it("writes amounts in a currency that the result names once, and follows the next", async () => {
    const money = { currency: { field: "$result.currency" }, minor: true };
    const fields = { formats: { price: money, sum: money } };
    const priced = (currency) => ({ currency, sum: 700, rows: [{ price: 1999 }] });
    const app = showing(table({ heading: "All: {sum}", fields }), priced("eur"));
    const kit = await openKit(app, { context: { locale: "en-US" } });
    await kit.sees("All: €7.00", "€19.99");
    await kit.view.bridge.sendToolResult(data(priced("JPY")));
    await kit.sees("All: ¥700", "¥1,999");
  });

  it("says so if the result lacks that currency, and shows no bare amount", async () => {
    const formats = { price: { currency: { field: "$result.currency" }, minor: true } };
    const kit = await openKit(showing(table({ fields: { formats } }), { rows: [{ price: 1999 }] }));
    await kit.sees('such as "EUR" at "$result.currency", but got nothing.');
    await kit.seesNo("1999");
    await kit.view.bridge.sendToolResult(data({ currency: null, rows: [] }));
    await kit.sees("Nothing to show");
  });

  const picking = (source) => {
    const form = { tag: "allternit-form", submitTool: "save", fields: { options: { a: source } } };
    const found = (q = "") => numbered(3).filter(({ name }) => name.includes(q));
    return showing(
      form,
      {},
      {
        find: { handler: ({ q }) => data({ found: found(q) }) },
        save: { effect: "write", input: { a: z.int() } },
      },
    );
  };

  it("lets no key pick from the search before, and Enter pick an only match", async () => {
    const kit = await openKit(picking({ tool: "find", search: "q" }));
    const keys = (...names) =>
      kit.view.run(async (names) => {
        const form = document.querySelector("allternit-form");
        for (const key of names) {
          const box = form.shadowRoot.querySelector("[role=combobox]");
          box.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          await form.updateComplete;
        }
      }, names);
    await kit.fill("A", "1");
    await kit.reads("[role=option]", ["Item 1"]);
    kit.hold("find");
    await kit.fill("A", "2");
    await keys("ArrowDown", "Enter");
    const search = await kit.take("find");
    await keys("ArrowDown", "Enter");
    await kit.reads(".chip", []);
    search.answer();
    await kit.reads("[role=option]", ["Item 2"]);
    await keys("Enter");
    await kit.reads(".chip", ["Item 2"]);
  });

  it("says so if no option has the field that labels it", async () => {
    const kit = await openKit(picking({ tool: "find", label: "title" }));
    await kit.sees('Expected options with the field "title"');
  });

  it("sends the search of each of two pickers that are typed in at once", async () => {
    const options = { a: { tool: "find", search: "q" }, b: { tool: "find", search: "q" } };
    const form = { tag: "allternit-form", submitTool: "save", fields: { options } };
    const tools = {
      find: { handler: () => data({ found: numbered(2) }) },
      save: { effect: "write", input: { a: z.int(), b: z.int() } },
    };
    const kit = await openKit(showing(form, {}, tools));
    await kit.fill("A", "one");
    await kit.fill("B", "two");
    await eventually(() =>
      expect(kit.calls().flatMap(([, { q }]) => q ?? [])).to.eql(["one", "two"]),
    );
  });

  it("runs the code of a later screen, a user's block included, only when it opens", async () => {
    const script = `customElements.define("own-note", class extends HTMLElement {
      set data(value) { this.textContent = "Own " + value.name; }
    });`;
    const tools = {
      show: { view: 0, handler: () => data({ rows: numbered(1) }) },
      get: { view: 1, handler: () => data({ name: "note" }) },
    };
    const kits = [table({ actions: [action("get")] }), [{ tag: "own-note", script }, detail()]];
    const kit = await openKit(kitApp(kits, tools));
    const defined = () =>
      kit.view.run(() => ["own-note", "allternit-detail"].map((tag) => !!customElements.get(tag)));
    await kit.sees("Item 0");
    expect(await defined()).to.eql([false, false]);
    await kit.press("get");
    await kit.sees("Own note");
    expect(await defined()).to.eql([true, true]);
  });

  it("leaves the other blocks standing when one has the wrong data", async () => {
    const blocks = [table({ path: "nope" }), table({ path: "totals" }), detail({ path: "totals" })];
    const kit = await openKit(showing(blocks, { totals: { sum: 12 } }));
    await kit.sees('the path "nope"', "Expected an array of objects");
    await kit.reads("dd", ["12"]);
  });

  it("reads a path from the enclosing block's data, or from where a reference says", async () => {
    const blocks = ["inner", "$result.top", "$input", "$meta.own"].map((path) => detail({ path }));
    const app = showing({ tag: "allternit-row", path: "outer", blocks }, {});
    const result = {
      ...data({ outer: { inner: { a: 1 } }, top: { a: 2 } }),
      _meta: { own: { a: 4 } },
    };
    await (await openKit(app, { input: { a: 3 }, result })).reads("dd", ["1", "2", "3", "4"]);
  });

  it("writes holes in their formats, in the host's locale as it changes", async () => {
    const stack = {
      tag: "allternit-stack",
      heading: "{name} owes {due} since {$input.from}{missing}",
      fields: { formats: { due: { currency: "EUR" } } },
      blocks: [table({ heading: "{rows.length} rows" })],
    };
    const app = showing(stack, { name: "<b>Ada</b>", due: 1234.5, rows: numbered(2) });
    const kit = await openKit(app, { input: { from: "May" }, context: { locale: "en-GB" } });
    await kit.reads("h2", ["<b>Ada</b> owes €1,234.50 since May", "2 rows"]);
    await kit.view.bridge.sendHostContextChange({ locale: "de-DE" });
    await kit.sees("owes 1.234,50 €");
  });

  it("formats values in the host's time zone as it changes", async () => {
    const app = showing(detail({ fields: { formats: { at: "datetime" } } }), {
      at: "2027-01-01T20:00:00Z",
    });
    const kit = await openKit(app, { context: { locale: "de-DE", timeZone: "Asia/Tokyo" } });
    await kit.reads("dd", ["02.01.2027, 05:00"]);
    await kit.view.bridge.sendHostContextChange({ timeZone: "UTC" });
    await kit.reads("dd", ["01.01.2027, 20:00"]);
  });

  it("shows a block only while its conditions hold", async () => {
    const blocks = [
      table({ heading: "Open", when: { status: "open" } }),
      detail({ path: "refund", heading: "Refund", when: { refund: { not: null } } }),
    ];
    const kit = await openKit(showing(blocks, { status: "open", rows: numbered(1) }));
    await kit.reads("h2", ["Open"]);
    await kit.view.bridge.sendToolResult(data({ status: "closed", refund: { sum: 3 } }));
    await kit.reads("h2", ["Refund"]);
  });

  it("runs the actions of a title bar on its object, and not those of its blocks", async () => {
    const blocks = [table({ actions: [action("inner")] })];
    const stack = { tag: "allternit-stack", heading: "All", actions: [action("outer")], blocks };
    const kit = await openKit(
      showing(stack, { id: 7, rows: numbered(1) }, { inner: {}, outer: {} }),
    );
    await kit.press("inner");
    await kit.press("outer");
    await kit.called([
      ["inner", { id: 0 }],
      ["outer", { id: 7 }],
    ]);
  });

  it("has no axe violation with a question, an outcome and a selection in sight", async () => {
    const axe = await (await fetch("/node_modules/axe-core/axe.min.js")).text();
    const rows = table({
      heading: "Rows",
      actions: [action("show", { primary: true }), action("pay"), action("remove")],
      bulk: [{ label: "Pay", tool: "pay", args: { ids: "id" } }],
    });
    const blocks = [
      { tag: "allternit-filters", fields: { inputs: ["q"] } },
      { tag: "allternit-tabs", blocks: [rows, detail({ heading: "More" })] },
    ];
    const app = kitApp([{ tag: "allternit-stack", heading: "All", blocks }], {
      show: {
        view: 0,
        input: z.looseObject({ q: z.string().optional() }),
        handler: () => data({ rows: numbered(12) }),
      },
      pay: { effect: "write", handler: () => refuse("Declined.") },
      remove: { effect: "destroy" },
    });
    for (const theme of ["light", "dark"]) {
      const kit = await openKit(app, { context: { theme }, script: `<script>${axe}</script>` });
      await kit.press("pay", "Item 0");
      await kit.press("Select Item 1");
      await kit.press("remove", "Item 2");
      await kit.sees("Declined.", "1 selected", "may be permanent");
      const found = await kit.view.run(async () => {
        const { violations } = await window.axe.run("allternit-stack", {
          resultTypes: ["violations"],
        });
        return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      });
      expect(found).to.eql([]);
    }
  }).timeout(60_000);
});

describe("tabs", () => {
  it("show one block, keep the others as they were left, and skip a hidden one", async () => {
    const blocks = [
      detail({ heading: "Never", when: { id: 0 } }),
      table({ heading: "Rows ({rows.length})" }),
      detail({ heading: "Owner", path: "owner" }),
    ];
    const result = { id: 1, rows: numbered(12), owner: { name: "Ada" } };
    const kit = await openKit(showing({ tag: "allternit-tabs", blocks }, result));
    await kit.reads("[role=tab]", ["Rows (12)", "Owner"]);
    await kit.press("Next page");
    await kit.seesNo("Ada");
    await kit.press("Owner");
    await kit.reads("[role=tabpanel]", ["Name Ada"]);
    await kit.press("Rows (12)");
    await kit.sees("11–12 of 12");
    expect(kit.calls()).to.eql([]);
  });
});

describe("fullscreen", () => {
  const app = (displayModes) =>
    kitApp([{ kit: table({ heading: "Rows" }), displayModes }], {
      show: { view: 0, handler: () => data({ rows: numbered(40) }) },
    });
  const BOTH = ["inline", "fullscreen"];

  it("has a button, and uses the room", async () => {
    const kit = await openKit(app(BOTH), { context: { availableDisplayModes: BOTH } });
    await kit.press("Expand");
    await kit.sees("1–20 of 40");
    await kit.press("Collapse");
    await kit.sees("1–10 of 40");
  });

  it("has it at the end of Back's row, or of its own where there is no heading", async () => {
    const first = { kit: [table({ actions: [action("get")] })], displayModes: BOTH };
    const handler = () => data({ rows: numbered(1) });
    const kit = await openKit(
      kitApp([first, [table()]], { show: { view: 0, handler }, get: { view: 1, handler } }),
      { context: { availableDisplayModes: BOTH } },
    );
    await eventually(async () => expect((await kit.user("box", "Expand")).right).to.be.above(690));
    await kit.press("get");
    await kit.sees("Back");
    const [back, expand] = [await kit.user("box", "Back"), await kit.user("box", "Expand")];
    expect(expand.right).to.be.above(690);
    expect(expand.top).to.be.closeTo(back.top, 2);
  });

  it("has none unless both the View and the host want it", async () => {
    for (const [declared, offered] of [
      [BOTH, ["inline"]],
      [["inline"], BOTH],
    ]) {
      const kit = await openKit(app(declared), { context: { availableDisplayModes: offered } });
      await kit.sees("1–10 of 40");
      expect(await kit.user("buttons")).not.to.include("Expand");
    }
  });
});

describe("poll", () => {
  const job = (statusOf) => {
    let step = 0;
    const poll = { every: 0.1, while: { status: "running" } };
    return kitApp([detail({ poll })], { job: { view: 0, handler: () => statusOf(step++) } });
  };
  const running = (step) => data({ status: "running", step });
  /** Long enough for a poll that should not come. */
  const threePolls = (kit) => kit.view.run(() => new Promise((done) => setTimeout(done, 300)));

  it("calls again with the same arguments, past an error, while its conditions hold", async () => {
    const steps = [running(0), refuse("Busy."), running(2), data({ status: "done" })];
    const kit = await openKit(
      job((step) => steps[step]),
      { input: { id: 4 } },
    );
    await kit.reads("dd", ["done"]);
    await threePolls(kit);
    expect(kit.calls()).to.eql(Array(3).fill(["job", { id: 4 }]));
    await kit.seesNo("Busy.");
  });

  it("waits twice as long after each error", async () => {
    const script = `<script>
      const waits = (window.waits = []), wait = setTimeout;
      window.setTimeout = (run, time) => (time < 5000 && time >= 100 && waits.push(time), wait(run, time));
    </script>`;
    const kit = await openKit(
      job((step) => (step ? refuse("Busy.") : running(0))),
      { script },
    );
    await eventually(async () =>
      expect(await kit.view.run(() => window.waits)).to.include.members([200, 400, 800]),
    );
    await kit.sees("running");
  });

  it("shows the progress that the host forwards", async () => {
    const kit = await openKit(job(running));
    kit.hold("job");
    const params = { ...(await kit.take("job"))._meta, progress: 1, message: "Packing" };
    kit.view.post({ jsonrpc: "2.0", method: "notifications/progress", params });
    await kit.reads("label:has(progress)", ["Packing"]);
  });

  it("rests while the page is hidden, and ends at teardown", async () => {
    const kit = await openKit(job(running));
    const hide = (value) =>
      kit.view.run((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    const rests = async () => {
      await kit.settle();
      const { length } = kit.calls();
      await threePolls(kit);
      expect(kit.calls()).to.have.length(length);
    };
    await kit.view.next("tools/call");
    await hide(true);
    await rests();
    const { length } = kit.calls();
    await hide(false);
    await kit.view.next("tools/call", length + 1);
    await kit.view.bridge.teardownResource({});
    await rests();
  });

  it("ends after ten minutes, says so, and starts again on Refresh", async () => {
    const kit = await openKit(job(running));
    await kit.view.next("tools/call");
    await kit.view.run(() => {
      const now = Date.now;
      Date.now = () => now() + 601_000;
    });
    await kit.sees("may be out of date");
    const { length } = kit.calls();
    await kit.press("Refresh");
    await kit.view.next("tools/call", length + 2);
  });
});

describe("a form in a screen", () => {
  const TEAMS = [
    { id: 1, name: "Billing" },
    { id: 2, name: "Search" },
  ];
  function ticket(form, tools = {}) {
    const comments = [];
    const reply = ({ body }) => (comments.push(body), say("Sent."));
    const blocks = [
      { tag: "allternit-list", path: "comments" },
      { tag: "allternit-form", ...form },
    ];
    return kitApp([blocks], {
      show: { view: 0, handler: () => data({ id: 7, body: "Not mine", comments, teams: TEAMS }) },
      reply: { effect: "write", input: { ticket: z.int(), body: z.string() }, handler: reply },
      assign: { effect: "write", input: { team: z.int() } },
      ...tools,
    });
  }

  it("starts empty, sends its args unseen, empties, and refreshes the screen", async () => {
    const kit = await openKit(ticket({ submitTool: "reply", args: { ticket: "id" } }));
    await kit.reads("label", ["Body"]);
    expect(await kit.user("value", "Body")).to.equal("");
    await kit.fill("Body", "Hello");
    await kit.press("Run reply");
    await kit.reads("[part=row]", ["Hello"]);
    expect(kit.calls()[0]).to.eql(["reply", { ticket: 7, body: "Hello" }]);
    expect(await kit.user("value", "Body")).to.equal("");
  });

  it("keeps what is typed through a refresh", async () => {
    const kit = await openKit(ticket({ submitTool: "reply", args: { ticket: "id" } }));
    kit.hold("show");
    await kit.fill("Body", "One");
    await kit.press("Run reply");
    const refresh = await kit.take("show");
    await kit.sees("Sent.");
    await kit.fill("Body", "Two");
    refresh.answer();
    await kit.reads("[part=row]", ["One"]);
    expect(await kit.user("value", "Body")).to.equal("Two");
  });

  it("is not sent when its args name no field", async () => {
    const kit = await openKit(ticket({ submitTool: "reply", args: { ticket: "number" } }));
    await kit.fill("Body", "Hello");
    await kit.press("Run reply");
    await kit.sees("Not sent.", '"number"');
    expect(kit.calls()).to.eql([]);
  });

  it("says that it may have gone through when its answer is lost", async () => {
    const kit = await openKit(ticket({ submitTool: "reply", args: { ticket: "id" } }));
    kit.hold("reply");
    await kit.fill("Body", "Hello");
    await kit.press("Run reply");
    (await kit.take("reply")).lose(new Error("Failed to fetch"));
    await kit.sees("may have completed");
    await kit.reads("[part=row]", ["Hello"]);
  });

  it("takes options from the result", async () => {
    const options = { team: { path: "$result.teams", value: "id", label: "name" } };
    const kit = await openKit(ticket({ submitTool: "assign", fields: { options } }));
    await kit.fill("Team", "Search");
    await kit.press("Run assign");
    await eventually(() => expect(kit.calls()[0]).to.eql(["assign", { team: 2 }]));
  });

  for (const [kind, name] of Object.entries({
    required: z.string(),
    optional: z.string().min(1).optional(),
  })) {
    it(`takes options from a tool as the user types, whose search is ${kind}`, async () => {
      const find = ({ name = "" }) =>
        data({ teams: TEAMS.filter((team) => team.name.includes(name)) });
      const options = { team: { tool: "find", search: "name" } };
      const form = { submitTool: "assign", fields: { options } };
      const kit = await openKit(ticket(form, { find: { input: { name }, handler: find } }));
      await kit.fill("Team", "");
      await kit.reads("[role=option]", ["Billing", "Search"]);
      await kit.fill("Team", "Sea");
      await kit.reads("[role=option]", ["Search"]);
      await kit.press("Search");
      await kit.press("Run assign");
      await eventually(() => expect(kit.calls()).to.deep.include(["assign", { team: 2 }]));
    });
  }
});
