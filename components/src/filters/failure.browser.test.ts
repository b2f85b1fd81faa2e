import { expect } from "chai";
import { action, data, kitApp, numbered, refuse, table } from "../../test/kit-app.js";
import { closeViews, openKit } from "../../test/kit-view.js";
import { z } from "../../test/server.js";

afterEach(closeViews);

/** A screen whose tool answers once, and then fails. */
async function open() {
  let calls = 0;
  const list = {
    view: 0,
    input: { region: z.enum(["north", "south"]).optional() },
    handler: () => (calls++ ? refuse("The database is down.") : data({ rows: numbered(10) })),
  };
  const filters = { tag: "allternit-filters", fields: { inputs: ["region"] } };
  const kit = await openKit(
    kitApp([[filters, table({ actions: [action("star")] })]], { list, star: { effect: "write" } }),
  );
  await kit.sees("Item 9");
  return kit;
}

/** Where the error is on screen, beside the filters and the rows. */
async function placeOfError(kit) {
  await kit.sees("The database is down.");
  return kit.view.run(() => {
    const notice = [...document.querySelectorAll("[slot]")]
      .flatMap((part) => [...(part.shadowRoot?.querySelectorAll("[part=notice]") ?? [])])
      .find((each) => each.textContent.includes("database"));
    const [error, filters, rows] = [
      notice,
      ...document.querySelectorAll("allternit-filters, allternit-table"),
    ].map((each) => each.getBoundingClientRect());
    return error.bottom <= filters.top + 1 ? "top" : error.top >= rows.bottom - 1 && "foot";
  });
}

describe("the error of a screen's call", () => {
  it("is at the top when a filter made the call, where the user is looking", async () => {
    const kit = await open();
    await kit.fill("Region", "South");
    expect(await placeOfError(kit)).to.equal("top");
  });

  it("is at the foot when a refresh did, so that the rows stay under the pointer", async () => {
    const kit = await open();
    await kit.press("star");
    expect(await placeOfError(kit)).to.equal("foot");
  });
});
