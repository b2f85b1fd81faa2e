import type { ValueFields } from "../base/fields.js";
import type { AnyDescriptor } from "../blocks/descriptor.js";
import { rootOf, type AnyBlock } from "../blocks/kit.js";
import { descriptorOf, nameOf } from "../blocks/list.js";
import type { BlockPlan, HolesPlan, Uses } from "../kit/plan.js";
import { formatChunks } from "../values/format-schema.js";
import { checkConditions, planActions } from "./plan-actions.js";
import { planFilters, planForm } from "./plan-controls.js";
import { planCurrencies } from "./plan-currencies.js";
import { holesIn, planHoles } from "./plan-holes.js";
import { planPaging } from "./plan-paging.js";
import { plain, typeOf } from "./schemas.js";
import { schemasOf, Site, type Schemas, type ScreenContext } from "./site.js";

/** The JSON type that each kind of block needs. */
const TYPES: Partial<Record<AnyDescriptor["shows"], string>> = { object: "object", rows: "array" };

function allBlocks(block: AnyBlock): AnyBlock[] {
  return [block, ...(block.blocks ?? []).flatMap(allBlocks)];
}

function asksAgain({ tag, query }: AnyBlock): boolean {
  return !!query?.search || descriptorOf(tag)?.shows === "arguments";
}

/** Checks a block's `fields` against its data, and links what they need. */
function planFields(site: Site, descriptor: AnyDescriptor, data: Schemas, rows: Schemas): void {
  const { fields = {} } = site.block;
  const { formats } = fields as ValueFields;
  const wanted = TYPES[descriptor.shows];
  const types = data.map(typeOf);
  if (wanted && types.length && types.every((type) => type && type !== wanted))
    site.report(
      "path",
      `must lead to an ${wanted}, but the tool's output has the type "${types[0]}" there.`,
    );
  else
    for (const name of (descriptor.names?.(fields) ?? []).flat())
      if (name) site.check("fields", name, rows);
  site.link(
    nameOf(descriptor.tag),
    ...formatChunks(formats),
    ...(descriptor.chunks?.(fields) ?? []),
  );
  for (const variable of descriptor.variables ?? []) site.screen.needs.variables.add(variable);
}

function planCustom(site: Site): Partial<BlockPlan> {
  const { tag, script } = site.block;
  const { scripts } = site.screen.needs;
  if ((scripts.get(tag) ?? script) !== script)
    site.report("script", "differs from that of another block with this tag. Rename one.");
  scripts.set(tag, script!);
  site.link("custom");
  return { tag: "allternit-custom", properties: { tag } };
}

/** A heading's holes are fields of the block's object, or of the one around its rows. */
function planTexts(site: Site, objects: Schemas): HolesPlan | undefined {
  const { heading, text } = site.block;
  const hasHoles = holesIn(heading).length > 0;
  if (!hasHoles && text === undefined) return undefined;
  return {
    texts: { ...(hasHoles && { heading: heading! }), ...(text !== undefined && { data: text }) },
    formats: {
      ...planHoles(site, "heading", heading, objects),
      ...planHoles(site, "text", text, objects),
    },
  };
}

function planPoll(site: Site): Uses["poll"] | undefined {
  const { poll } = site.block;
  if (poll) site.ownTool("poll");
  checkConditions(site, "poll.while", poll?.while, site.results);
  return poll;
}

function planBlock(
  screen: ScreenContext,
  block: AnyBlock,
  at: string,
  outer: Schemas,
  root: AnyBlock,
): BlockPlan {
  const site = new Site(screen, block, at);
  const { tag, path, when, heading, fields, strings } = block;
  const descriptor = block.script ? undefined : descriptorOf(tag)!;
  const found = path ? site.check("path", path, outer) : [];
  const data = path ? schemasOf(found) : outer;
  const rows = data.map(
    (schema) => plain(schema)?.items ?? (descriptor?.shows === "rows" ? undefined : schema),
  );
  const isObject = (schema: Schemas[number]) =>
    (typeOf(schema) ?? (descriptor?.shows === "rows" ? "array" : "object")) === "object";
  const objects = data.map((schema, index) => (isObject(schema) ? schema : outer[index]));

  checkConditions(site, "when", when, objects, outer);
  if (descriptor) planFields(site, descriptor, data, rows);
  const offsets = () =>
    allBlocks(root).flatMap(({ query, more }) => query?.offset ?? (more ? "cursor" : []));
  const own = !descriptor
    ? planCustom(site)
    : descriptor.shows === "form"
      ? planForm(site, data, block === root)
      : descriptor.shows === "arguments"
        ? planFilters(site, offsets())
        : {};

  // In this order: the rows are whole before the actions look at them.
  const paging = planPaging(site);
  const all = {
    holes: planTexts(site, objects),
    paging,
    currencies: descriptor && planCurrencies(site, rows),
    ...own.uses,
    actions: planActions(site, rows),
    poll: planPoll(site),
  };
  const uses = Object.entries(all).filter(([, settings]) => settings);
  site.link(...uses.map(([name]) => `use-${name}`));
  if (all.actions) site.link("with-actions");
  if (all.actions?.bulk) site.link("with-bulk");
  if (paging) site.link("with-query");
  const inside = Array.isArray(screen.view.kit) && block === root ? at : `${at}.blocks`;
  return {
    tag,
    ...(path && { path }),
    ...(found.some((each) => each && "optional" in each && each.optional) && { optional: true }),
    ...((paging || allBlocks(block).some(asksAgain)) && { steady: true }),
    ...(when && { when }),
    ...own,
    properties: { fields, heading, strings, ...own.properties },
    ...(uses.length > 0 && { uses: Object.fromEntries(uses) }),
    ...(block.blocks && {
      blocks: block.blocks.map((each, index) =>
        planBlock(screen, each, `${inside}[${index}]`, data, root),
      ),
    }),
  };
}

/** Turns a View's kit into what its screen runs on, and gathers what that needs in `screen.needs`. */
export function planScreen(screen: ScreenContext): BlockPlan {
  const root = rootOf(screen.view.kit!);
  const site = new Site(screen, root, "kit");
  if (allBlocks(root).filter(({ more }) => more).length > 1)
    site.report(
      "blocks",
      'has two blocks with "more", but a screen follows one cursor. Page the other by query.offset.',
    );
  return planBlock(screen, root, "kit", site.results, root);
}
