import { describe, expect, it } from "vitest";
import { action, kitApp, table } from "../../test/kit-app.js";
import { z } from "../../test/server.js";

const row = z.object({ id: z.int(), name: z.string(), status: z.enum(["open", "closed"]) });
const TOOLS = {
  list: {
    view: 0,
    input: { q: z.string().optional(), way: z.enum(["up", "down"]).optional(), any: z.json() },
    output: { rows: z.array(row), total: z.int() },
  },
  get: { input: { id: z.int() }, output: row },
  page: { input: { cursor: z.string() }, output: { rows: z.array(row), nextCursor: z.string() } },
  pageOf: { input: { cursor: z.string(), shop: z.int() } },
  save: { effect: "write", input: { id: z.int() } },
  secret: { visibility: ["model"] },
};
const get = (options) => table({ actions: [action("get", options)] });
const form = (options) => ({ tag: "allternit-form", submitTool: "save", ...options });
const choosing = (id) => form({ fields: { options: { id } } });
const filters = (...inputs) => ({ tag: "allternit-filters", fields: { inputs } });
const bulk = (args) => table({ bulk: [{ label: "Go", tool: "save", args }] });
const more = (tool) => table({ more: { tool } });

/** The kit, the option that its error names, what it says of the fix, and other tools. */
const MISTAKES = [
  [table({ path: "orders" }), "kit.path", "output has rows, total there"],
  [table({ path: "total" }), "kit.path", "must lead to an array"],
  [{ tag: "allternit-detail", path: "rows" }, "kit.path", "must lead to an object"],
  [table({ fields: { columns: ["nme"] } }), "kit.fields", "has id, name, status there"],
  [
    table({ fields: { formats: { id: { currency: { field: "unit" } } } } }),
    "kit.fields.formats.id",
    "has id, name, status there",
  ],
  [
    table({ fields: { formats: { id: { currency: { field: "$result.unit" } } } } }),
    "kit.fields.formats.id",
    "has rows, total there",
  ],
  [
    {
      tag: "allternit-detail",
      fields: { formats: { "rows.id": { currency: { field: "unit" } } } },
    },
    "kit.fields.formats.rows.id",
    "has id, name, status there",
  ],
  [table({ heading: "{totl}" }), "kit.heading", "has rows, total there"],
  [table({ heading: "{$input.query}" }), "kit.heading", "input has q, way, any there"],
  [[table({ when: { state: 1 } })], "kit[0].when", "has rows, total there"],
  [[{ tag: "allternit-row", blocks: [table({ path: "x" })] }], "kit[0].blocks[0].path", "rows"],
  [get({ tool: "gone" }), "kit.actions[0]", "Add it, or correct the name"],
  [get({ tool: "secret" }), "kit.actions[0]", 'Add "app" to its visibility'],
  [get({ args: {} }), "kit.actions[0]", 'leaves out "id", which get requires'],
  [get({ args: { id: "id", key: "id" } }), "kit.actions[0].args.key", "get takes id"],
  [get({ args: { id: "filter.region" } }), "kit.actions[0].args.id", "has id, name, status"],
  [get({ args: { id: "$result.id" } }), "kit.actions[0].args.id", "has rows, total"],
  [get({ when: { status: "Open" } }), "kit.actions[0].when", "one of open, closed"],
  [get({ when: { status: { not: ["done"] } } }), "kit.actions[0].when", "one of open, closed"],
  [table({ actions: [{ label: "Go", link: "url" }] }), "kit.actions[0].link", "has id, name"],
  [table({ actions: [{ label: "Go", message: "{x}" }] }), "kit.actions[0].message", "has id"],
  [table({ actions: [{ label: "Go", download: "gone" }] }), "kit.actions[0]", "not in tools"],
  [bulk({ id: "id" }), "kit.bulk[0].args.id", "gets an array of the rows' values"],
  [bulk({ id: { value: 1 } }), "kit.bulk[0]", 'such as { ids: "id" }'],
  [more("save"), "kit.more", "Give it a read-only tool"],
  [more("list"), "kit.more", 'names the argument "cursor", but list takes q'],
  [more("page"), "kit.more.cursor", '"nextCursor", but the tool\'s output has rows, total'],
  [more("pageOf"), "kit.more", 'without "shop"'],
  [[more("page"), more("page")], "kit.blocks", "Page the other by query.offset"],
  [table({ query: { search: "text" } }), "kit.query.search", "list takes q, way, any"],
  [table({ query: { total: "count" } }), "kit.query.total", "has rows, total"],
  [table({ query: { sort: "q", direction: "way" } }), "kit.query.direction", "takes up, down"],
  [table({ query: { search: "q" } }), "kit.query", "a View of its own", { other: { view: 0 } }],
  [table({ poll: { every: 1 } }), "kit.poll", "Give a read-only tool this view", { list: {} }],
  [filters("q"), "kit.fields.inputs", "it writes", { list: { view: 0, effect: "write" } }],
  [table({ poll: { every: 1, while: { s: 1 } } }), "kit.poll.while", "has rows, total"],
  [filters("region"), "kit.fields.inputs", "region"],
  [form({ submitTool: "gone" }), "kit.submitTool", "not in tools"],
  [form({ args: { id: "key" } }), "kit.args.id", "has rows, total"],
  [form({ fields: { hidden: ["key"] } }), "kit.fields.hidden", "save takes id"],
  [form({ fields: { options: { key: { path: "rows" } } } }), "kit.fields.options.key", "takes id"],
  [choosing({ path: "users" }), "kit.fields.options.id.path", "has rows, total"],
  [choosing({ path: "rows", label: "title" }), "kit.fields.options.id.label", "has id, name"],
  [choosing({ tool: "list", value: "key" }), "kit.fields.options.id.value", "has id, name"],
  [[form({ fields: { hidden: ["id"] } })], "kit[0].fields.hidden", 'path: "$result"'],
  [choosing({ tool: "save" }), "kit.fields.options.id", "Give it a read-only tool"],
  [choosing({ tool: "get" }), "kit.fields.options.id", "Make that argument optional"],
  [choosing({ tool: "get", search: "q" }), "kit.fields.options.id.search", "get takes id"],
  [["1", "2"].map((script) => ({ tag: "acme-map", script })), "kit[1].script", "Rename one"],
];

describe("defineApp refuses", () => {
  it.each(MISTAKES.map(([kit, option, fix, tools]) => ({ kit, option, fix, tools })))(
    "$option with $fix",
    ({ kit, option, fix, tools }) => {
      const define = () => kitApp([kit], { ...TOOLS, ...tools });
      expect(define).toThrow(`In the View "ui://kit/0", ${option} (`);
      expect(define).toThrow(fix);
    },
  );
});

it("defineApp takes every kit in the docs and examples of 0.1.0", () => {
  const formats = { status: "badge", total: { currency: "EUR" } };
  const id = { id: "id" };
  const kits = [
    { tag: "allternit-table", path: "peaks", fields: { formats: { metres: "number" } } },
    {
      tag: "allternit-table",
      path: "orders",
      heading: "Orders",
      fields: { columns: ["id", "customer.name", "status", "total"], formats },
      actions: [{ label: "Open", tool: "get_order", args: id }],
    },
    { tag: "allternit-table", path: "orders", more: { tool: "list_orders", cursor: "nextCursor" } },
    {
      tag: "allternit-list",
      path: "cities",
      strings: { filter: "Filtern", range: "{first}–{last} von {count}", empty: "Keine Einträge" },
    },
    { tag: "allternit-detail" },
    { tag: "allternit-detail", fields: { title: "product" } },
    { tag: "allternit-detail", fields: { title: "city", labels: { humidity: "Humidity (%)" } } },
    {
      tag: "allternit-table",
      path: "shipments",
      fields: { labels: { id: "Shipment" }, formats: { status: "badge", arrives: "date" } },
    },
    {
      tag: "allternit-detail",
      fields: { title: "id", formats },
      actions: [{ label: "Cancel order", tool: "cancel_order", args: id }],
    },
    { tag: "allternit-form", heading: "New order", submitTool: "create_order" },
  ];
  const tools = {
    get_order: { input: { id: z.string() } },
    list_orders: { input: { cursor: z.string().optional() } },
    cancel_order: { effect: "destroy", input: { id: z.string() } },
    create_order: { effect: "write", input: { product: z.string() } },
  };
  for (const kit of kits) {
    const app = kitApp([kit], { show: { view: 0 }, ...tools });
    expect(app.viewHtml(app.views[0])).toContain(`"tag":"${kit.tag}"`);
  }
});

it("a View's CSP covers the screens that it can open, and no others", () => {
  const from = (name, kit) => ({ kit, csp: { resourceDomains: [`https://${name}.example.com`] } });
  const card = { tag: "allternit-card" };
  const app = kitApp(
    [
      table({ actions: [action("second"), { label: "Save", download: "fourth" }] }),
      from("second", { ...card, actions: [action("third"), action("first")] }),
      from("third", card),
      from("fourth", card),
    ],
    { first: { view: 0 }, second: { view: 1 }, third: { view: 2 }, fourth: { view: 3 } },
  );
  const names = app
    .manifest()
    .views.map(({ csp }) => csp.resourceDomains.join().match(/\w+(?=\.ex)/g));
  expect(names).toEqual([["second", "third"], ["second", "third"], ["third"], ["fourth"]]);
});
