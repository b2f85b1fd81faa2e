/** The keywords of JSON Schema that the form reads. */
export interface JsonSchema {
  $ref?: string;
  type?: string | readonly string[];
  title?: string;
  description?: string;
  default?: unknown;
  readOnly?: boolean;
  format?: string;
  pattern?: string;
  const?: unknown;
  enum?: readonly unknown[];
  anyOf?: readonly JsonSchema[];
  oneOf?: readonly JsonSchema[];
  allOf?: readonly JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: readonly string[];
  additionalProperties?: boolean | JsonSchema;
  items?: JsonSchema;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

/** Kinds that are an `<input>` have the name of its type. */
export type Kind =
  | "text"
  | "textarea"
  | "password"
  | "email"
  | "url"
  | "date"
  | "datetime-local"
  | "number"
  | "checkbox"
  | "select"
  | "group"
  | "list"
  | "json";

export interface Option {
  value: unknown;
  label: string;
}

/** One control, or a group or a list of them. */
export interface Field {
  name: string;
  kind: Kind;
  required: boolean;
  /** Whether it has a value that stands for nothing: `blank` if that is set, or else `null`. */
  nullable: boolean;
  blank?: "";
  /** With references followed and `null` taken out. */
  schema: JsonSchema;
  options?: Option[];
  children?: Field[];
  /** Lazy, because a list may hold items of its own type. */
  item?: () => Field;
}
