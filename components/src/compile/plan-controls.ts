// Plans the two blocks that are built from a tool's input schema: a form and a filter bar.

import { filterFields } from "../filters/inputs.js";
import { schemaChunks } from "../form/descriptor.js";
import type { JsonSchema } from "../form/field.js";
import type { FormFields, OptionSource } from "../form/fields.js";
import type { BlockPlan, Uses } from "../kit/plan.js";
import type { KitTool } from "./app.js";
import { planArguments } from "./plan-actions.js";
import { blankSearch, inputOf, plain, schemaForControls, typeOf } from "./schemas.js";
import { schemasOf, type Schemas, type Site } from "./site.js";

/** Checks the fields that an option's value and label are read from. */
function checkItems(site: Site, option: string, source: OptionSource, lists: Schemas): void {
  const { value = "id", label } = source;
  const items = lists.map((list) => plain(list)?.items);
  site.check(`${option}.value`, value, items);
  if (label) site.check(`${option}.label`, label, items);
}

/** With no path, a tool's options are the one array in its result. */
function onlyArrayIn(result: Schemas[number]): Schemas[number] {
  const arrays = Object.values(plain(result)?.properties ?? {}).filter(
    (each) => typeOf(each) === "array",
  );
  return arrays.length === 1 ? arrays[0] : undefined;
}

function planChoices(
  site: Site,
  tool: KitTool | undefined,
  data: Schemas,
): Uses["choices"] | undefined {
  const { options } = (site.block.fields ?? {}) as FormFields;
  const planned: Uses["choices"] = { ...options };
  for (const [field, given] of Object.entries(options ?? {})) {
    const { path, tool: name, search } = given;
    const option = `fields.options.${field}`;
    if (tool) site.argument(option, tool, field.split(".")[0]!);
    const source = name ? site.tool(option, name, true) : undefined;
    if (!name)
      checkItems(site, option, given, schemasOf(site.check(`${option}.path`, path!, data)));
    if (!source) continue;
    planned[field] = { ...planned[field], ...blankSearch(source, search) };
    const there = site.asShownBy(source);
    const lists = path
      ? schemasOf(there.check(`${option}.path`, path, there.results))
      : there.results.map(onlyArrayIn);
    checkItems(there, option, given, lists);
    if (search) site.argument(`${option}.search`, source, search);
    for (const missing of inputOf(source).required?.filter((each) => each !== search) ?? [])
      site.report(
        option,
        `calls ${source.name} without "${missing}". Make that argument optional.`,
      );
  }
  return options && planned;
}

/** Among other blocks, a form is prefilled only from its `path`. One that is not may be sent again. */
export function planForm(site: Site, data: Schemas, isRoot: boolean): Partial<BlockPlan> {
  const { submitTool, args = {}, path, strings } = site.block;
  const fields = (site.block.fields ?? {}) as FormFields;
  const tool = submitTool ? site.opener("submitTool", submitTool) : undefined;
  const schema = tool && schemaForControls(tool.inputSchema, (name) => !Object.hasOwn(args, name));
  if (schema) site.link(...schemaChunks(schema as JsonSchema, fields));
  const isBlank = !isRoot && !path;
  for (const name of tool ? (fields.hidden ?? []) : []) {
    site.argument("fields.hidden", tool!, name.split(".")[0]!);
    if (isBlank && schema!.required?.includes(name))
      site.report(
        "fields.hidden",
        `hides "${name}", which is required, but among other blocks a form starts empty. Prefill it with path: "$result", or give "${name}" in args.`,
      );
  }
  const choices = planChoices(site, tool, data);
  return {
    steady: true,
    ...(isBlank && { dataless: true }),
    properties: {
      schema,
      strings: { ...(tool && { submit: tool.title }), ...strings },
      ...(tool?.annotations.destructiveHint && { confirm: true }),
      ...((tool?.annotations.readOnlyHint || tool?.annotations.idempotentHint) && {
        idempotent: true,
      }),
      // A search keeps its words, which say what the screen now shows.
      ...(isBlank && !tool?.annotations.readOnlyHint && { repeats: true }),
    },
    uses: {
      submit: tool ? { tool: tool.name, args: planArguments(site, "args", tool, args, data) } : {},
      ...(choices && { choices }),
    },
  };
}

export function planFilters(site: Site, resets: string[]): Partial<BlockPlan> {
  const inputs = site.block.fields!.inputs as string[];
  const tool = site.ownTool("fields.inputs");
  try {
    if (tool) filterFields(tool.inputSchema as JsonSchema, inputs);
  } catch (error) {
    site.report("fields.inputs", `cannot work. ${(error as Error).message}`);
  }
  const schema = tool && schemaForControls(tool.inputSchema, (name) => inputs.includes(name));
  return { steady: true, dataless: true, properties: { schema }, uses: { filters: { resets } } };
}
