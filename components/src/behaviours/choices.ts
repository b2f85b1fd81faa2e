import { resultData, type JsonObject } from "@allternit/apps-bridge";
import { fieldOf, isRecord } from "../base/fields.js";
import { mismatch } from "../base/mismatch.js";
import { TYPING_PAUSE_MS } from "../base/typing.js";
import { Query } from "../calls/query.js";
import type { ChoicesPlan, Uses } from "../kit/plan.js";
import { lookUp } from "../kit/references.js";
import type { Behaviour } from "../kit/screen.js";
import { plainText } from "../values/plain-text.js";

interface Choices {
  items: { value: unknown; label: string }[];
  error?: string | undefined;
}

function choicesIn(list: unknown, plan: ChoicesPlan): Choices {
  const { value = "id", label = "name" } = plan;
  if (!Array.isArray(list))
    return { items: [], error: mismatch("an array of options", list).message };
  const lacks = (field: string) => (item: unknown) => fieldOf(item, field) === undefined;
  const isMislabelled = plan.label && list.length > 0 && list.every(lacks(label));
  const missing = list.some(lacks(value)) ? value : isMislabelled && label;
  if (missing)
    return { items: [], error: mismatch(`options with the field "${missing}"`, list).message };
  const labelOf = (item: unknown) => plainText(fieldOf(item, label) ?? fieldOf(item, value));
  return { items: list.map((item) => ({ value: fieldOf(item, value), label: labelOf(item) })) };
}

/** With no path, a tool's options are the one array in its result. */
function listIn(data: unknown, path: string | undefined): unknown {
  if (path) return lookUp(path, { row: data, result: data });
  const lists = isRecord(data) ? Object.values(data).filter(Array.isArray) : [];
  return lists.length === 1 ? lists[0] : data;
}

function searchFor(text: string, { search, blank }: ChoicesPlan): JsonObject {
  return search ? { [search]: text || blank } : {};
}

/** Gives a form's fields their options, from the screen's result or from a read-only tool. */
export const choices: Behaviour<Uses["choices"]> = (block, plans) => {
  const { element, screen } = block;
  const queries = new Map<string, Query>();
  const typing = new Map<string, number>();

  function optionsOf(field: string, plan: ChoicesPlan): object {
    if (!plan.tool) return choicesIn(lookUp(plan.path!, block.scope), plan);
    let query = queries.get(field);
    if (!query) {
      queries.set(field, (query = new Query(screen.journey.callerOf(plan.tool))));
      void query.load(searchFor("", plan));
      query.subscribe(update);
    }
    const { pages, fetching, error } = query.state;
    // After a failure, the pages answer an earlier search.
    const found =
      pages[0] && !error ? choicesIn(listIn(resultData(pages[0]), plan.path), plan) : { items: [] };
    return {
      ...found,
      ...(error && { error: error.message }),
      searches: !!plan.search,
      loading: !!fetching || typing.has(field),
    };
  }

  function update(): void {
    if (element.status) return;
    const options = Object.entries(plans).map(([field, plan]) => [field, optionsOf(field, plan)]);
    Object.assign(element, { options: Object.fromEntries(options) as object });
  }

  block.on("allternit-options", ({ detail: { field, search } }) => {
    clearTimeout(typing.get(field));
    const ask = () => {
      typing.delete(field);
      void queries.get(field)?.load(searchFor(search, plans[field]!));
    };
    typing.set(field, setTimeout(ask, TYPING_PAUSE_MS));
    update();
  });
  return update;
};
