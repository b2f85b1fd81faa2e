import { expect } from "chai";
import fc from "fast-check";
import { action, data, kitApp, numbered, refuse, say, table } from "../../test/kit-app.js";
import { closeViews, eventually, openKit } from "../../test/kit-view.js";
import { z } from "../../test/server.js";

afterEach(closeViews);

const NOTICES = "[part=notice]";
const FIELDS = { columns: ["name", "status"] };

/** Orders on a server. Paying an odd one is declined. */
function shop(kits, tools = {}, count = 3) {
  let rows = numbered(count).map((row) => ({ ...row, status: "due" }));
  const find = (id) => rows.find((row) => row.id === id);
  const pay = ({ id }) => {
    if (id % 2) return refuse(`Card declined for ${id}.`);
    rows = rows.map((row) => (row.id === id ? { ...row, status: "paid" } : row));
    return say(`Paid ${id}.`);
  };
  const remove = ({ id, ids = [id] }) => {
    rows = rows.filter((row) => !ids.includes(row.id));
    return say(`Removed ${ids.join()}.`);
  };
  const get = ({ id }) => (find(id) ? data(find(id)) : refuse(`There is no ${id}.`));
  return kitApp(kits, {
    ...(kits[0].tag === "allternit-detail"
      ? { get: { view: 0, handler: get } }
      : { list: { view: 0, handler: () => data({ rows }) }, get: { view: 1, handler: get } }),
    pay: { effect: "write", handler: pay },
    remove: { effect: "destroy", handler: remove },
    ...tools,
  });
}
const orders = (...actions) => table({ fields: FIELDS, actions });
const detail = (...actions) => ({ tag: "allternit-detail", actions });

/** A record that someone else pays just before the user does. */
function recordApp(blocks) {
  let status = "due";
  const pay = () => ((status = "paid"), refuse("Already paid."));
  return kitApp([blocks], {
    get: { view: 0, handler: () => data({ id: 1, status }) },
    pay: { effect: "write", input: { id: z.int(), reason: z.string().optional() }, handler: pay },
  });
}

/** Each row's name and status, and each notice, in the order in which they are drawn. */
const lines = async (kit) =>
  (await kit.user("texts", `[part=row], ${NOTICES}, [part=confirmation] p`)).map((line) =>
    line.replace(/( pay| remove)+$/, ""),
  );
const shows = (kit, expected) => eventually(async () => expect(await lines(kit)).to.eql(expected));

describe("an action's outcome", () => {
  it("is under its own row, and a failure stays until it is dismissed", async () => {
    const kit = await openKit(shop([orders(action("pay"))]));
    kit.hold("pay");
    await kit.press("pay", "Item 1");
    await kit.press("pay", "Item 2");
    (await kit.take("pay")).answer();
    (await kit.take("pay")).answer();
    const failed = ["Item 1 due", "Card declined for 1."];
    await shows(kit, ["Item 0 due", ...failed, "Item 2 paid", "Paid 2."]);
    kit.stopHolding();
    await kit.press("pay", "Item 0");
    await shows(kit, ["Item 0 paid", "Paid 0.", ...failed, "Item 2 paid"]);
    await kit.press("Dismiss");
    await kit.press("Dismiss");
    await kit.reads(NOTICES, []);
  });

  it("stays in sight when the refresh hides its block", async () => {
    const due = { ...detail(action("pay")), when: { status: "due" } };
    const kit = await openKit(recordApp([detail(), due]));
    await kit.press("pay");
    await kit.offers(["Dismiss"]);
    await kit.sees("Already paid.");
  });

  it("of a form stays in sight when the refresh hides the form", async () => {
    const form = { tag: "allternit-form", submitTool: "pay", args: { id: "id" } };
    const kit = await openKit(recordApp([detail(), { ...form, when: { status: "due" } }]));
    await kit.fill("Reason", "Late");
    await kit.press("Run pay");
    await kit.offers(["Dismiss"]);
    await kit.sees("Already paid.");
  });

  it("turns its action off for a moment when another row slides into its row's place", async () => {
    let rows = numbered(3);
    const pay = ({ id }) => ((rows = rows.filter((row) => row.id !== id)), say("Paid."));
    const kit = await openKit(
      kitApp([table({ actions: [action("pay")] })], {
        list: { view: 0, handler: () => data({ rows }) },
        pay: { effect: "write", handler: pay },
      }),
    );
    await kit.sees("Item 0");
    await kit.view.run(() => {
      const root = document.querySelector("allternit-table").shadowRoot;
      const clickAgain = () => {
        if (root.querySelectorAll("[part=row]").length === 3) return;
        observer.disconnect();
        root.querySelector(".controls button").click();
      };
      const observer = new MutationObserver(clickAgain);
      observer.observe(root, { childList: true, subtree: true });
    });
    await kit.press("pay", "Item 0");
    await kit.press("pay", "Item 2");
    await eventually(() => expect(rows.map(({ id }) => id)).to.eql([1]));
  });

  it("is right in whatever order overlapping calls and refreshes are answered", async function () {
    this.timeout(90_000);
    const steps = fc.array(fc.nat(11), { minLength: 12, maxLength: 12 });
    const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 2 });
    const property = fc.asyncProperty(order, steps, async (pressed, picks) => {
      const kit = await openKit(shop([orders(action("pay"))], {}, 4));
      kit.hold("pay", "list");
      const waiting = [...pressed];
      const routine = new Set();
      for (const pick of picks) {
        const at = pick % (kit.held.length + 1);
        if (at < kit.held.length) {
          const [call] = kit.held.splice(at, 1);
          call.answer();
          if (call.name === "pay") routine.add(call.arguments.id);
        } else if (waiting.length) {
          await kit.press("pay", `Item ${waiting.shift()}`);
          routine.clear();
        }
        await kit.settle();
      }
      kit.stopHolding();
      for (const call of kit.held.reverse()) {
        call.answer();
        if (call.name === "pay") routine.add(call.arguments.id);
      }
      // The next press clears a success, but never a failure.
      const linesOf = (id) => {
        if (!pressed.includes(id) || waiting.includes(id)) return `Item ${id} due`;
        if (id % 2) return [`Item ${id} due`, `Card declined for ${id}.`];
        return [`Item ${id} paid`, ...(routine.has(id) ? [`Paid ${id}.`] : [])];
      };
      await shows(kit, [0, 1, 2, 3].flatMap(linesOf));
      await closeViews();
    });
    await fc.assert(property, { seed: 12, numRuns: 12, endOnFailure: true });
  });

  it("follows its row when a refresh moves it, and names it when it is gone", async () => {
    let order = [0, 1, 2];
    const list = { view: 0, handler: () => data({ rows: order.map((id) => numbered(3)[id]) }) };
    const kit = await openKit(shop([table({ actions: [action("pay")] })], { list }));
    order = [1, 2, 0];
    await kit.press("pay", "Item 1");
    await shows(kit, ["1 Item 1", "Card declined for 1.", "2 Item 2", "0 Item 0"]);
    order = [2];
    await kit.press("pay", "Item 2");
    await shows(kit, ["2 Item 2", "Paid 2.", "Item 1 : Card declined for 1."]);
  });

  it("reaches a user who has left its screen", async () => {
    const kit = await openKit(shop([orders(action("get")), detail(action("pay"))]));
    await kit.press("get", "Item 1");
    kit.hold("pay");
    await kit.press("pay");
    await kit.press("Back");
    (await kit.take("pay")).answer();
    await kit.sees("Item 2", "Item 1 : Card declined for 1.");
  });

  it("waits under its row for a user who has gone on to another screen", async () => {
    const kit = await openKit(shop([orders(action("get"), action("pay")), detail()]));
    kit.hold("pay");
    await kit.press("pay", "Item 1");
    await kit.press("get", "Item 2");
    await kit.sees("Back");
    (await kit.take("pay")).answer();
    await kit.press("Back");
    await kit.sees("Card declined for 1.");
  });

  it("is a maybe when the answer is lost, for the user and the model, and refreshes", async () => {
    const kit = await openKit(shop([orders(action("pay"))], {}, 1));
    kit.hold("pay");
    await kit.press("pay");
    (await kit.take("pay")).lose(new Error("Failed to fetch"));
    await kit.sees("may have completed", "paid");
    await kit.seesNo("Failed to fetch");
    expect(kit.context()).to.include("pay got no answer, may have completed");
  });

  it("refreshes after a refusal too", async () => {
    let status = "pending";
    const cancel = () => ((status = "cancelled"), refuse("Already cancelled."));
    const kit = await openKit(
      kitApp([detail(action("cancel"))], {
        get: { view: 0, handler: () => data({ id: 1, status }) },
        cancel: { effect: "write", handler: cancel },
      }),
    );
    await kit.press("cancel");
    await kit.sees("Already cancelled.");
    await kit.reads("dd", ["1", "cancelled"]);
  });

  it("refreshes with one of several tools only when the host names it", async () => {
    const mine = { view: 0, handler: () => data({ rows: numbered(1, 8) }) };
    const kit = await openKit(shop([table({ actions: [action("pay")] })], { mine }));
    await kit.press("pay");
    await kit.sees("may be out of date");
    const toolInfo = { tool: { name: "mine", inputSchema: { type: "object" } } };
    await kit.view.bridge.sendHostContextChange({ toolInfo });
    await kit.press("Refresh");
    await kit.sees("Item 8");
    await kit.seesNo("may be out of date");
    expect(kit.calls().map(([name]) => name)).to.eql(["pay", "mine"]);
  });

  it("shows progress while it runs, and runs once", async () => {
    const kit = await openKit(shop([orders(action("pay"))], {}, 1));
    kit.hold("pay");
    await kit.press("pay");
    const call = await kit.take("pay");
    expect(await kit.user("press", "pay")).to.equal(false);
    const params = { ...call._meta, progress: 1, total: 4, message: "Asking the bank" };
    kit.view.post({ jsonrpc: "2.0", method: "notifications/progress", params });
    await kit.reads("label:has(progress[value='1'][max='4'])", ["Asking the bank"]);
    call.answer();
    await kit.seesNo("Asking the bank");
  });
});

describe("a destructive action", () => {
  const QUESTION = "Run remove? This may be permanent.";

  it("keeps its question through a refresh, and a deleted row does not look live", async () => {
    const kit = await openKit(shop([orders(action("pay"), action("remove"))]));
    kit.hold("list");
    await kit.press("remove", "Item 0");
    await kit.press("Confirm");
    const refresh = await kit.take("list");
    await kit.reads(".gone [aria-disabled=true]", ["pay", "remove"]);
    await kit.press("remove", "Item 2");
    refresh.answer();
    await shows(kit, ["Item 1 due", "Item 2 due", QUESTION]);
    await kit.press("Confirm");
    await eventually(() => expect(kit.calls()).to.deep.include(["remove", { id: 2 }]));
  });

  it("withdraws its question once it no longer applies to the row", async () => {
    const app = shop([orders(action("pay"), action("remove", { when: { status: "due" } }))]);
    const kit = await openKit(app);
    kit.hold("list");
    await kit.press("pay", "Item 0");
    await kit.press("remove", "Item 0");
    await kit.sees(QUESTION);
    (await kit.take("list")).answer();
    await kit.sees("paid");
    await kit.seesNo(QUESTION);
  });

  it("neither asks nor reports as if about a record that has replaced its own", async () => {
    const kit = await openKit(shop([detail(action("pay"), action("remove"))]), {
      input: { id: 1 },
    });
    await kit.press("pay");
    await kit.reads(NOTICES, ["Card declined for 1."]);
    await kit.press("remove");
    await kit.sees(QUESTION);
    await kit.view.bridge.sendToolResult(data({ id: 2, name: "Item 2" }));
    await shows(kit, ["Item 1 : Card declined for 1."]);
  });

  it("leaves the screen of the record that it deleted", async () => {
    const kit = await openKit(shop([orders(action("get")), detail(action("remove"))]));
    await kit.press("get", "Item 1");
    await kit.press("remove");
    await kit.press("Confirm");
    await shows(kit, ["Item 0 due get", "Item 2 due get", "Item 1 : Removed 1."]);
  });

  it("leaves no record and no buttons where that screen is the first", async () => {
    const kit = await openKit(shop([detail(action("pay"), action("remove"))]), {
      input: { id: 1 },
    });
    await kit.press("remove");
    await kit.press("Confirm");
    await kit.sees("Removed 1.");
    await kit.reads("dd", []);
    await kit.offers(["Dismiss"]);
  });

  it("leaves no live buttons when its answer is lost and the record is gone", async () => {
    const kit = await openKit(shop([detail(action("pay"), action("remove"))]), {
      input: { id: 1 },
    });
    kit.hold("remove");
    await kit.press("remove");
    await kit.press("Confirm");
    (await kit.take("remove")).lose(new Error("Connection closed"));
    await kit.sees("may have completed", "There is no 1.");
    await kit.offers(["Dismiss"]);
  });

  it("turns the buttons off where the screen cannot be loaded again", async () => {
    const kit = await openKit(shop([detail(action("pay"), action("remove"))]), {
      input: null,
      result: data({ id: 1 }),
    });
    await kit.press("remove");
    await kit.press("Confirm");
    await kit.sees("Removed 1.", "may be out of date");
    await kit.offers(["(pay)", "(remove)", "Dismiss"]);
  });
});

describe("an action's arguments", () => {
  const showing = (rows, args, takes?, more = {}) =>
    kitApp([table({ actions: [{ label: "Go", tool: "go", args }] })], {
      list: { view: 0, handler: () => ({ ...data({ rows, total: 9 }), _meta: { key: "k" } }) },
      go: { ...(takes && { input: takes }), ...more },
    });

  it("come from the row, the result, the input, the metadata and constants", async () => {
    const args = {
      a: "customer.name",
      b: "$result.total",
      c: "$input.region",
      d: "$meta.key",
      e: { value: null },
    };
    const app = showing([{ customer: { name: "Ada" } }], args);
    const kit = await openKit(app, { input: { region: "north" } });
    await kit.press("Go");
    await kit.called([["go", { a: "Ada", b: 9, c: "north", d: "k", e: null }]]);
  });

  it("are never dropped for a wrong name", async () => {
    const app = showing(
      numbered(1),
      { region: "filter.region" },
      { region: z.string().optional() },
    );
    const kit = await openKit(app);
    await kit.sees('The action "Go" is off', '"filter.region"', "id, name");
    await kit.offers(["ID", "Name", "(Go)", "Dismiss"]);
  });

  it("are never dropped because the host sent no input", async () => {
    const app = showing([{ id: 1 }], { region: "$input.region" });
    await (await openKit(app, { input: null })).offers(["ID", "(Go)"]);
  });

  it("leave out an optional value that a row lacks, and need a required one", async () => {
    const takes = { id: z.int(), note: z.string().optional() };
    const rows = [{ id: 0, note: null }, { note: "b" }];
    const kit = await openKit(showing(rows, { id: "id", note: "note" }, takes));
    await kit.offers(["ID", "Note", "Go", "(Go)"]);
    await kit.press("Go");
    await kit.called([["go", { id: 0 }]]);
  });

  it("are all needed by a destructive tool", async () => {
    const app = showing(
      [{ id: 0 }, { id: null }, {}],
      { id: "id" },
      { id: z.int().optional() },
      {
        effect: "destroy",
      },
    );
    await (await openKit(app)).offers(["ID", "Go", "(Go)", "(Go)"]);
  });
});

describe("the kinds of action", () => {
  it("show only where their conditions hold", async () => {
    const rows = [
      { id: 0, kind: "bug", owner: "Ada" },
      { id: 1, kind: "idea" },
    ];
    const actions = [
      { label: "A", message: "a", when: { kind: ["bug", "task"], owner: { not: null } } },
      { label: "B", message: "b", when: { owner: null, "$input.mine": true } },
      { label: "C", message: "c", when: { "$result.role": "admin" } },
    ];
    const app = kitApp([table({ fields: { columns: ["id"] }, actions })], {
      list: { view: 0, handler: () => data({ rows, role: "guest" }) },
    });
    await (await openKit(app, { input: { mine: true } })).reads("[part=row]", ["0 A", "1 B"]);
  });

  it("send a link or a message made from the row", async () => {
    const rows = [
      { total: 5, name: "$& {total}", url: "https://example.com/" },
      { url: "javascript:1" },
    ];
    const actions = [
      { label: "Visit", link: "url" },
      { label: "Ask", message: "About {name} ({total})?" },
    ];
    const fields = { columns: ["name"], formats: { total: { currency: "EUR" } } };
    const app = kitApp([table({ fields, actions })], {
      list: { view: 0, handler: () => data({ rows }) },
    });
    const kit = await openKit(app, { context: { locale: "en-GB" } });
    await kit.offers(["Name", "Visit", "Ask", "(Visit)", "Ask"]);
    await kit.press("Visit");
    await kit.press("Ask");
    const { params } = await kit.view.next("ui/message");
    expect(params.content[0].text).to.equal("About $& {total} (€5.00)?");
    expect(kit.sent("ui/open-link")).to.eql([{ url: "https://example.com/" }]);
  });

  it("make the row itself the primary one, and open only the latest asked for", async () => {
    const kit = await openKit(shop([orders(action("get", { primary: true })), detail()]));
    await kit.reads("[part=row]", ["Item 0 due", "Item 1 due", "Item 2 due"]);
    kit.hold("get");
    await kit.press("get: Item 0");
    await kit.press("get: Item 2");
    (await kit.take("get")).answer();
    await kit.settle();
    (await kit.take("get")).answer();
    await kit.reads("dd", ["2", "Item 2", "due"]);
    await kit.press("Back");
    await kit.reads(NOTICES, []);
    await kit.seesNo("Back");
  });

  it("stay on the screen when a tool with a View fails", async () => {
    const get = { view: 1, handler: () => refuse("Not found.") };
    const kit = await openKit(shop([orders(action("get")), detail()], { get }, 1));
    await kit.press("get");
    await shows(kit, ["Item 0 due get", "Not found."]);
  });

  it("send the ticked rows that a bulk action applies to, after a question with their count", async () => {
    const bulk = [
      { label: "Remove", tool: "remove", args: { ids: "id" }, when: { id: { not: 1 } } },
    ];
    const kit = await openKit(shop([table({ fields: FIELDS, bulk })], {}, 4));
    for (const id of [0, 1, 3]) await kit.press(`Select Item ${id}`);
    await kit.sees("3 selected");
    await kit.press("Remove (2)");
    await kit.sees("Run remove (2)?");
    await kit.press("Confirm");
    await shows(kit, ["Item 1 due", "Item 2 due", "Removed 0,3."]);
    await kit.seesNo("selected");
  });

  it("keep the ticks from one search of the rows at hand to the next", async () => {
    const bulk = [{ label: "Remove", tool: "remove", args: { ids: "id" } }];
    const kit = await openKit(shop([table({ fields: FIELDS, bulk })], {}, 12));
    for (const id of [3, 11]) {
      await kit.fill("Filter", `Item ${id}`);
      await kit.press(`Select Item ${id}`);
    }
    await kit.press("Remove (2)");
    await kit.press("Confirm");
    await kit.sees("Removed 3,11.");
  });

  it("keep the ticks when a bulk action fails", async () => {
    const bulk = [{ label: "Pay", tool: "pay", args: { ids: "id" } }];
    const pay = { effect: "write", handler: () => refuse("No funds.") };
    const kit = await openKit(shop([table({ bulk })], { pay }));
    await kit.press("Select this page");
    await kit.press("Pay (3)");
    await kit.sees("No funds.");
    await kit.settle();
    await kit.sees("3 selected");
  });
});

describe("a file", () => {
  const resource = { uri: "file:///orders.csv", mimeType: "text/csv", text: "id\n1" };
  const file = { type: "resource", resource };
  const app = (own = { label: "Export", download: "csv" }, content = [file]) =>
    shop([orders(own)], { csv: { handler: () => ({ content }) } }, 1);
  const DOWNLOADS = { capabilities: { serverTools: {}, downloadFile: {} } };

  it("goes to a host that downloads", async () => {
    const kit = await openKit(app(), DOWNLOADS);
    await kit.press("Export");
    await kit.sees("Downloaded");
    expect(kit.sent("ui/download-file")).to.eql([{ contents: [file] }]);
  });

  it("is saved as an artifact by a host that has those", async () => {
    const context = { "x-allternit": { methods: ["x-allternit/saveArtifact"] } };
    const kit = await openKit(app(), { context });
    kit.view.bridge.fallbackRequestHandler = async () => ({});
    await kit.press("Export");
    await kit.sees("Downloaded");
    expect(kit.sent("x-allternit/saveArtifact")).to.eql([
      { title: "orders.csv", mimeType: "text/csv", content: "id\n1" },
    ]);
  });

  it("is text to copy in a host that has neither", async () => {
    const kit = await openKit(app());
    kit.view.bridge.removeRequestHandler("ui/download-file");
    await kit.press("Export");
    await kit.sees("cannot save files");
    expect(await kit.user("value", "Download")).to.equal("id\n1");
  });

  it("stays on offer when the host says no", async () => {
    const kit = await openKit(app(), DOWNLOADS);
    kit.view.bridge.ondownloadfile = async () => ({ isError: true });
    await kit.press("Export");
    await kit.press("Download");
    await kit.view.next("ui/download-file", 2);
    expect(kit.calls()).to.have.length(1);
  });

  it("is offered when an ordinary action gives one", async () => {
    const kit = await openKit(app(action("csv")), DOWNLOADS);
    await kit.press("csv");
    await kit.press("Download");
    expect((await kit.view.next("ui/download-file")).params).to.eql({ contents: [file] });
  });

  it("is missed when a download gives none", async () => {
    const kit = await openKit(app(undefined, say("Nothing to export.").content), DOWNLOADS);
    await kit.press("Export");
    await kit.sees("No file came. It may be too large for this chat. Nothing to export.");
  });
});
