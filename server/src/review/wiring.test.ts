import { expect, it } from "vitest";
import { anApp, aTool } from "../../test/apps.js";
import { view, z } from "../index.js";
import { wiringRules } from "./wiring.js";

function findings(kit) {
  const table = view({
    uri: "ui://a/b",
    name: "A",
    kit: { tag: "allternit-table", path: "rows", ...kit },
  });
  const rows = z.array(z.object({ id: z.string(), owner: z.object({ name: z.string() }) }));
  const tools = [
    aTool({ view: table, output: { rows } }),
    aTool({ name: "open", input: { id: z.string(), full: z.boolean().optional() } }),
  ];
  return wiringRules(anApp({ views: [table], tools })).map(
    ({ severity, code, message }) => `${severity} ${code}: ${message}`,
  );
}

const open = (args) => ({ actions: [{ label: "Open", tool: "open", args }] });

it("passes a kit that agrees with the schemas", () => {
  expect(findings({ fields: { columns: ["id", "owner.name"] }, ...open({ id: "id" }) })).toEqual(
    [],
  );
});

it("names an argument that is left out, and one that the tool does not take", () => {
  expect(findings(open({ rowId: "id" }))).toEqual([
    expect.stringMatching(/^error sdk.kit-argument.*leaves out "id"/),
    expect.stringMatching(/^warning sdk.kit-argument.*"rowId", but open takes id, full/),
  ]);
});

it("names a field that the output lacks", () => {
  expect(findings({ fields: { columns: ["id", "onwer"] }, ...open({ id: "ID" }) })).toEqual([
    expect.stringMatching(/sdk.kit-field.*"onwer".*has id, owner/),
    expect.stringMatching(/sdk.kit-field.*"ID"/),
  ]);
});
