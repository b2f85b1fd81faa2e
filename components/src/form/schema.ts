import { isRecord, own } from "../base/fields.js";
import { mismatch } from "../base/mismatch.js";
import type { Field, JsonSchema, Kind, Option } from "./field.js";

const KINDS: Record<string, Kind> = {
  boolean: "checkbox",
  number: "number",
  integer: "number",
};

const STRING_KINDS: Record<string, Kind> = {
  email: "email",
  uri: "url",
  date: "date",
  "date-time": "datetime-local",
  password: "password",
};

const SCALAR = /^(string|number|integer|boolean)$/;

/** A string that may be longer than this gets several lines. */
const ONE_LINE = 200;

function optionsOf(
  { anyOf, const: only, enum: values = only === undefined ? undefined : [only] }: JsonSchema,
  title?: string,
): Option[] | undefined {
  const parts = anyOf?.map((each) => optionsOf(each, each.enum ? undefined : each.title));
  if (parts?.every((part) => !!part)) return parts.flat();
  return values
    ?.filter((value) => value !== null)
    .map((value) => ({
      value,
      label: title ?? (typeof value === "string" ? value : JSON.stringify(value)),
    }));
}

/** `refs` are the references followed to get here. */
function toField(
  root: JsonSchema,
  name: string,
  given: JsonSchema,
  required: boolean,
  refs: string[] = [],
): Field {
  const { $ref, allOf = [], oneOf = [], anyOf = oneOf, ...keywords } = given;
  const alternatives = anyOf.filter((each) => each.type !== "null" && each.const !== "");
  const blank = anyOf.some((each) => each.const === "") ? "" : undefined;
  const [type, ...otherTypes] = [keywords.type].flat().filter((each) => each !== "null");
  const nullable =
    alternatives.length < anyOf.length ||
    !!keywords.type?.includes("null") ||
    !!keywords.enum?.includes(null);

  // A reference, or a wrapper around one schema. An object that holds itself ends as JSON.
  const step = (parent: unknown, key: string) => own(parent as Record<string, unknown>, key);
  const wrapped =
    $ref && !refs.includes($ref)
      ? [$ref.split("/").slice(1).reduce(step, root)]
      : [...allOf, ...alternatives];
  if (wrapped.length === 1) {
    // A shared definition's title names the type, and would label all its fields alike.
    const merged = { ...wrapped[0]!, ...($ref && { title: undefined }), ...keywords };
    const inner = toField(root, name, merged, required, $ref ? [...refs, $ref] : refs);
    return { ...inner, nullable: nullable || inner.nullable, blank: blank ?? inner.blank };
  }

  const schema = { ...keywords, type: otherTypes.length ? undefined : type };
  const field = { name, required, nullable, blank, schema } as const;
  const options =
    type !== "boolean" && optionsOf({ ...schema, anyOf: anyOf.length ? alternatives : undefined });
  if (options) return { ...field, kind: "select", options };

  const children = Object.entries(schema.properties ?? {}).map(([key, child]) =>
    toField(root, key, child, !!schema.required?.includes(key), refs),
  );
  if (children.length) return { ...field, kind: "group", children };

  const { items, format = "", maxLength = 0 } = schema;
  if (isRecord(items) && !("prefixItems" in schema)) {
    const item = () => toField(root, "", items, true);
    return { ...field, kind: "list", item };
  }
  // Whatever is typed into a union such as "string or number" is valid as a string.
  const types = alternatives.length ? alternatives.map((each) => each.type) : [type, ...otherTypes];
  const isText = types.includes("string") && types.every((each) => SCALAR.test(String(each)));
  const stringKind = own(STRING_KINDS, format) ?? (maxLength > ONE_LINE ? "textarea" : "text");
  return {
    ...field,
    kind: isText ? stringKind : (own(KINDS, schema.type!) ?? "json"),
  };
}

/** The controls for a schema. What has no control of its own, such as a record, is typed as JSON. */
export function fieldOfSchema(root: JsonSchema): Field {
  const field = toField(root, "", root, true);
  if (!field.children && (root.allOf ?? root.anyOf ?? root.oneOf ?? root.type !== "object")) {
    throw mismatch("the schema of one object", root);
  }
  // The result that prefills a form holds more than the tool's arguments.
  const schema = { ...field.schema, additionalProperties: false };
  return { children: [], ...field, schema, kind: "group" };
}
