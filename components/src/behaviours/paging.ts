import { resultData, resultText, type JsonObject, type ToolResult } from "@allternit/apps-bridge";
import { isBlank, read } from "../base/fields.js";
import { mismatch } from "../base/mismatch.js";
import type { NextPage } from "../calls/query.js";
import type { PagingPlan } from "../kit/plan.js";
import { lookUp } from "../kit/references.js";
import type { Behaviour, Block } from "../kit/screen.js";
import type { Direction, RowsQuery } from "../rows/query.js";
import { askAgain, knowsArguments } from "./ask-again.js";

type More = NonNullable<PagingPlan["more"]>;

function cursorOf(page: ToolResult | undefined, { cursor }: More): unknown {
  const value = lookUp(cursor, {
    row: resultData(page),
    result: resultData(page),
    meta: page?._meta,
  });
  return isBlank(value) ? undefined : value;
}

function nextPageOf(block: Block, more: More): NextPage {
  const fetch = async (
    last: ToolResult,
    ...[args, options]: [JsonObject, Parameters<NextPage>[2]]
  ) => {
    const taken = Object.entries(args).filter(([name]) => more.takes?.includes(name) ?? true);
    const cursor = cursorOf(last, more);
    const call = block.screen.journey.callerOf(more.tool);
    const page = await call({ ...Object.fromEntries(taken), cursor }, options);
    if (page.isError) return page;
    const rows = block.dataIn(page);
    if (!Array.isArray(rows))
      throw resultData(page) ? mismatch("more rows", rows) : new Error(resultText(page));
    if (cursorOf(page, more) === cursor)
      throw new Error(`${more.tool} gave the same page again. It must use its cursor.`);
    return page;
  };
  return (last, args, options) =>
    cursorOf(last, more) === undefined ? undefined : fetch(last, args, options);
}

/** Leaves a block's search, sort and pages to the server, as far as its tool can do them. */
export const paging: Behaviour<PagingPlan> = (block, plan) => {
  const { element, screen } = block;
  const { query } = screen;
  const { search, sort, direction, offset, limit, total, sortable, pageSize, more } = plan;
  const argument = (name: string | undefined) => read(block.scope.input, name);
  /** The rows of all pages, joined once. */
  let joined: { pages: unknown; rows: unknown[] } | undefined;
  /** The longest page so far, which stands in for a limit that the schema does not state. */
  let longest = 0;

  // Tells the skeleton that a search box is coming.
  if (search) Object.assign(element, { query: {} });
  if (more) query.nextPage = nextPageOf(block, more);
  block.on("allternit-query", ({ detail }) => {
    if (detail.more) return void (knowsArguments(block) && query.more());
    const changes: JsonObject = {};
    if (search) changes[search] = detail.search?.trim() || plan.blank;
    if (sort && detail.sort) changes[sort] = detail.sort;
    if (direction && detail.sort) changes[direction] = detail.direction;
    if (offset) changes[offset] = detail.offset;
    if (limit && pageSize && argument(limit) === undefined) changes[limit] = pageSize;
    askAgain(block, changes, ["cursor"]);
    // If there was nothing to ask, as for a direction that the tool lacks, the controls go back.
    screen.draw();
  });

  return () => {
    const { pages, fetching } = query.state;
    if (!Array.isArray(element.data)) return;
    if (pages[1]) {
      if (joined?.pages !== pages)
        joined = { pages, rows: pages.flatMap((page) => block.dataIn(page)) };
      element.data = joined.rows;
    }
    const held = (element.data as unknown[]).length;
    longest = Math.max(longest, held);
    const count = total && lookUp(total, { ...block.scope, row: block.scope.result });
    if (total && Number.isNaN(Number(count)))
      element.data = mismatch(`the count "${total}"`, block.scope.result);

    const shown: RowsQuery = {
      search: search && ((argument(search) as string | undefined) ?? ""),
      sortable,
      sort: argument(sort) as string | undefined,
      direction: argument(direction) as Direction | undefined,
      offset: offset ? Number(argument(offset) ?? 0) : undefined,
      limit: (argument(limit) as number | undefined) ?? ((offset && longest) || undefined),
      total: isBlank(count) ? undefined : Number(count),
      more: more && cursorOf(pages.at(-1), more) !== undefined,
      // The model itself may have asked for a later page.
      partial: !!more && !isBlank(argument("cursor")),
      loading: fetching === "other" || fetching === "more",
    };
    Object.assign(element, { query: shown });

    // A write has emptied the last page.
    if (offset && !held && shown.total && shown.limit && !fetching && !query.state.error) {
      const last = Math.floor((shown.total - 1) / shown.limit) * shown.limit;
      if (last < shown.offset!) queueMicrotask(() => askAgain(block, { [offset]: last }, []));
    }
  };
};
