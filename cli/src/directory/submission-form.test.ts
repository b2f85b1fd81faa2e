import { expect, test } from "vitest";
import { LISTING } from "../../test/listing.js";
import { BLANK_FORM, readForm } from "./submission-form.js";

const plugin = { name: "Tides", description: "Tides by port." };
const codes = (changes, from = {}) =>
  readForm({ ...LISTING, ...changes }, { ...plugin, ...from }).findings.map(({ code }) => code);

test("a complete form at every limit passes", () => {
  const longest = {
    name: "n".repeat(30),
    shortDescription: "s".repeat(80),
    longDescription: "l".repeat(4000),
  };
  expect(codes(longest)).toEqual([]);
});

test.each([
  ["form.name-required", {}, { name: "" }],
  ["form.name-too-long", { name: "n".repeat(31) }],
  ["form.short-required", {}, { description: undefined }],
  ["form.short-too-long", { shortDescription: "s".repeat(81) }],
  ["form.long-required", { longDescription: " " }],
  ["form.long-too-long", { longDescription: "l".repeat(4001) }],
  ["form.developer-required", { developer: "" }],
  ["form.privacy-url", { privacyUrl: "http://tides.example" }],
  ["form.terms-url", { termsUrl: "terms" }],
  ["form.icon-required", { icon: " " }],
  ["form.screenshots-required", { screenshots: [""] }],
  ["form.positive-tests", { positiveTests: LISTING.positiveTests.slice(1) }],
  ["form.negative-tests", { negativeTests: "none" }],
  ["sdk.form-not-sent", { reviewercredentials: "demo" }],
  ["sdk.form-not-sent", { reviewerCredentials: { user: "demo" } }],
  ["sdk.form-not-sent", { positiveTests: [...LISTING.positiveTests, { prompt: "Half" }] }],
] as [string, object, object?][])("%s is reported (%#)", (code, changes, from) => {
  expect(codes(changes, from)).toEqual([code]);
});

test.each([
  "localhost",
  "app.localhost.",
  "printer.local",
  "10.1.2.3",
  "127.1",
  "[::1]",
  "[fd00::1]",
  "[::ffff:10.0.0.1]",
])("%s is not a public host", (host) =>
  expect(codes({ termsUrl: `https://${host}/terms` })).toEqual(["form.terms-url"]),
);

test("the name, short description and developer default to the plugin's", () => {
  const { form } = readForm({}, { ...plugin, author: { name: "Tide Works" } });
  expect(form).toMatchObject({
    name: "Tides",
    shortDescription: "Tides by port.",
    developer: "Tide Works",
  });
});

test("a long default description is cut between characters", () => {
  const { form } = readForm({}, { description: `${"s".repeat(79)}🌊 and more` });
  expect(form.shortDescription).toBe("s".repeat(79));
});

test("the blank form has a place for each field without a default", () => {
  expect(Object.keys(JSON.parse(BLANK_FORM))).toEqual(Object.keys(LISTING));
});
