import type { Finding } from "@allternit/apps-server";
import { error, warning } from "../findings.js";
import { isObject, isText } from "../json.js";
import { isPublicHttps } from "./public-url.js";

type Json = Record<string, unknown>;

export interface TestCase {
  prompt: string;
  expected: string;
}

export interface SubmissionForm {
  name: string;
  shortDescription: string;
  longDescription: string;
  developer: string;
  privacyUrl: string;
  termsUrl: string;
  icon: string;
  screenshots: string[];
  positiveTests: TestCase[];
  negativeTests: TestCase[];
  reviewerCredentials: string;
}

const MAX_NAME = 30;
const MAX_SHORT = 80;
const MAX_LONG = 4000;
const LEAST_TESTS = { positive: 5, negative: 3 };

const blankTests = (count: number): string =>
  Array<string>(count).fill('    { "prompt": "", "expected": "" }').join(",\n");

export const BLANK_FORM = `{
  "longDescription": "",
  "developer": "",
  "privacyUrl": "",
  "termsUrl": "",
  "icon": "",
  "screenshots": [""],
  "positiveTests": [
${blankTests(LEAST_TESTS.positive)}
  ],
  "negativeTests": [
${blankTests(LEAST_TESTS.negative)}
  ]
}`;

/** Reads the user's form, takes its defaults from plugin.json, and applies the form rules. */
export function readForm(given: Json, plugin: Json): { form: SubmissionForm; findings: Finding[] } {
  const { author } = plugin;
  const form: SubmissionForm = {
    name: text(given.name) || text(plugin.name),
    shortDescription: text(given.shortDescription) || cut(text(plugin.description), MAX_SHORT),
    longDescription: text(given.longDescription),
    developer: text(given.developer) || text(isObject(author) ? author.name : author),
    privacyUrl: text(given.privacyUrl),
    termsUrl: text(given.termsUrl),
    icon: text(given.icon),
    screenshots: list(given.screenshots).map(text).filter(Boolean),
    positiveTests: list(given.positiveTests).flatMap(testCase),
    negativeTests: list(given.negativeTests).flatMap(testCase),
    reviewerCredentials: text(given.reviewerCredentials),
  };
  return { form, findings: [...checkForm(form), ...checkNothingLost(given, form)] };
}

function* checkForm(form: SubmissionForm): Iterable<Finding> {
  for (const [field, code, limit] of [
    ["name", "name", MAX_NAME],
    ["shortDescription", "short", MAX_SHORT],
    ["longDescription", "long", MAX_LONG],
    ["developer", "developer", Infinity],
    ["icon", "icon", Infinity],
  ] as const) {
    const { length } = form[field];
    if (length === 0) yield error(`form.${code}-required`, `Fill in "${field}".`);
    if (length > limit) {
      const message = `"${field}" has ${length} characters; the limit is ${limit}.`;
      yield error(`form.${code}-too-long`, message);
    }
  }
  for (const kind of ["privacy", "terms"] as const) {
    if (isPublicHttps(form[`${kind}Url`])) continue;
    yield error(`form.${kind}-url`, `"${kind}Url" must be a public https URL.`);
  }
  if (form.screenshots.length === 0) {
    yield error("form.screenshots-required", '"screenshots" must list at least one image.');
  }
  for (const kind of ["positive", "negative"] as const) {
    const least = LEAST_TESTS[kind];
    const { length } = form[`${kind}Tests`];
    if (length >= least) continue;
    const message = `"${kind}Tests" needs ${least} complete { prompt, expected }, and has ${length}.`;
    yield error(`form.${kind}-tests`, message);
  }
}

/** A misspelt key, a value of another type or half a test would otherwise just not be sent. */
function* checkNothingLost(given: Json, form: SubmissionForm): Iterable<Finding> {
  const notSent = (what: string): Finding => warning("sdk.form-not-sent", `${what}.`);
  for (const [key, value] of Object.entries(given)) {
    const taken = Object.hasOwn(form, key) ? form[key as keyof SubmissionForm] : undefined;
    if (taken === undefined) {
      yield notSent(`"${key}" is not a field. The fields are ${Object.keys(form).join(", ")}`);
    } else if (!Array.isArray(taken)) {
      if (value !== null && typeof value !== "string") yield notSent(`"${key}" must be a string`);
    } else if (taken.length > 0 && taken.length < list(value).length) {
      yield notSent(`"${key}" has entries that are blank or incomplete`);
    }
  }
}

const text = (value: unknown): string => (isText(value) ? value.trim() : "");
const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Never through the middle of a surrogate pair. */
const cut = (value: string, length: number): string =>
  value
    .slice(0, length)
    .replace(/\p{Cs}$/u, "")
    .trimEnd();

function testCase(value: unknown): TestCase[] {
  if (!isObject(value) || !isText(value.prompt) || !isText(value.expected)) return [];
  return [{ prompt: value.prompt.trim(), expected: value.expected.trim() }];
}
