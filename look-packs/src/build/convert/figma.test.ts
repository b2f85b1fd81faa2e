import { expect, test } from "vitest";
import { inspect } from "../../../test/folder.js";

const variable = ($type, $value, scopes = ["ALL_SCOPES"], more = {}) => ({
  $type,
  $value,
  $extensions: { "com.figma.scopes": scopes, ...more },
});
const grey = (level, alpha = 1) => ({
  colorSpace: "srgb",
  components: Array(3).fill(Math.fround(level / 255)),
  alpha: Math.fround(alpha),
});
const mode = (name, variables) => ({ ...variables, $extensions: { "com.figma.modeName": name } });
const theme = (name, level) =>
  mode(name, {
    Page: variable("color", grey(level), undefined, { "com.figma.variableId": "VariableID:1:1" }),
    Veil: variable("color", grey(level, 0.8)),
  });

test.for([
  ["Light", "Dark"],
  ["Light mode", "Dark mode"],
  ["Day, warm", "Dark"],
])("the files of the modes %s and %s fill a pack's two", async ([first, second]) => {
  const { format, light, dark, said } = await inspect({
    [`${first}.tokens.json`]: theme(first, 253),
    [`${second}.tokens.json`]: theme(second, 13),
  });
  expect([format, said]).toEqual(["Figma variables", []]);
  expect(light).toEqual({ page: "#fdfdfd", veil: "rgb(253 253 253 / 0.8)" });
  expect(dark).toEqual({ page: "#0d0d0d", veil: "rgb(13 13 13 / 0.8)" });
});

test.for([
  ["A", variable("number", 8, ["CORNER_RADIUS"]), "8px"],
  ["A", variable("number", -0.20000000298023224, ["LETTER_SPACING"]), "-0.2px"],
  ["A", variable("number", 24, ["LINE_HEIGHT"]), "24px"],
  ["A", variable("number", 40, ["OPACITY"]), "0.4"],
  ["A", variable("number", 600, ["FONT_WEIGHT"]), "600"],
  ["Width ratio", variable("number", 1.5), "1.5"],
  ["fontWeight", variable("number", 600), "600"],
  ["Border opacity", variable("number", 10), "0.1"],
  ["Has border", variable("number", 1, undefined, { "com.figma.type": "boolean" }), "1"],
  ["A", variable("string", "Source Sans 3", ["FONT_FAMILY"]), '"Source Sans 3"'],
  ["A", variable("string", "Semi Bold", ["FONT_STYLE"]), "600"],
  ["A", variable("string", "Let's go!"), '"Let\'s go!"'],
])("%s, %j, is %s", async ([name, token, css]) => {
  const { light, said } = await inspect({ "Value.tokens.json": mode("Value", { [name]: token }) });
  expect([Object.values(light), said]).toEqual([[css], []]);
});

test("a number that says nothing stays bare with a finding, unless a role needs a length", async () => {
  const Scale = { "1.5": variable("number", 6), 2: variable("number", 8) };
  const Gap = variable("number", "{Scale.1.5}", ["GAP"]);
  const roles = { "radius.card": "Scale.2" };
  const { light, said } = await inspect({ "a.json": mode("Mode 1", { Scale, Gap }) }, { roles });
  expect(light).toEqual({ "scale-1-5": "6", "scale-2": "8px", gap: "6px", "radius-card": "8px" });
  expect(said).toEqual([expect.stringMatching(/^warning: Scale.1.5 .*stays a bare number/)]);
});

test("a number that is px by its name alone is a finding, once", async () => {
  const names = ["Corner Small", "Stroke weight", "Count badge padding", "Line height"];
  const variables = Object.fromEntries(names.map((name) => [name, variable("number", 4)]));
  const { light, said } = await inspect({ "a.json": mode("A", variables) });
  expect(Object.values(light)).toEqual(names.map(() => "4px"));
  expect(said).toEqual([expect.stringMatching(/^warning: Corner Small .*is read as px/)]);
});

test.for(["Font size rem", "Border duration", "Line height percent"])(
  "%s is not px",
  async (name) => {
    const { light, said } = await inspect({
      "a.json": mode("A", { [name]: variable("number", 50) }),
    });
    expect([Object.values(light), said]).toEqual([
      ["50"],
      [expect.stringContaining("a bare number")],
    ]);
  },
);

test("an opacity of 1 could mean two things, and is a finding", async () => {
  const { light, said } = await inspect({
    "a.json": mode("A", { Opacity: variable("number", 1) }),
  });
  expect([light.opacity, said]).toEqual(["1", [expect.stringContaining("read as opaque")]]);
});

test("scopes alone mark an export, and a number may be quoted", async () => {
  const { light } = await inspect({ "a.json": { A: variable("number", "4", ["GAP"]) } });
  expect(light).toEqual({ a: "4px" });
});

test("a group may be named value or type", async () => {
  const value = { type: { Gap: variable("number", 2) } };
  const { light } = await inspect({ "a.json": mode("A", { Chart: { value } }) });
  expect(light).toEqual({ "chart-value-type-gap": "2px" });
});

test("an alias into another collection follows that collection's mode", async () => {
  const alias = (id, set) => ({
    targetVariableId: id,
    targetVariableName: "Page",
    targetVariableSetName: set,
  });
  const own = alias("VariableID:1:1", "Colours");
  const { light, dark } = await inspect({
    "Theme/Light.tokens.json": theme("Light", 255),
    "Theme/Dark.tokens.json": theme("Dark", 0),
    "Parts/Mode 1.tokens.json": mode("Mode 1", {
      Card: variable("color", grey(255), undefined, { "com.figma.aliasData": own }),
      Glass: variable("color", grey(255, 0.3), undefined, {
        "com.figma.composedColor": { colorArg: { alias: own } },
      }),
      Logo: variable("color", grey(17), undefined, {
        "com.figma.aliasData": alias("VariableID:9:9", "Library"),
      }),
    }),
  });
  expect([light.card, light.glass, light.logo]).toEqual([
    "#ffffff",
    "rgb(255 255 255 / 0.3)",
    "#111111",
  ]);
  expect([dark.card, dark.glass, dark.logo]).toEqual(["#000000", "rgb(0 0 0 / 0.3)", "#111111"]);
});

test("other modes are chosen by an input that has the collection's name", async () => {
  const size = (name, gap) => mode(name, { Gap: variable("number", gap, ["GAP"]) });
  const files = {
    "Theme/Light.tokens.json": theme("Light", 255),
    "Size/Desktop.tokens.json": size("Desktop", 16),
    "Size/Mobile.tokens.json": size("Mobile", 8),
  };
  expect((await inspect(files)).said).toEqual([expect.stringContaining('--input "Size=Mobile"')]);
  const { light, said } = await inspect(files, { inputs: { size: "mobile" } });
  expect([light.gap, said]).toEqual(["8px", []]);
});

test("two collections that give one name different values are refused", async () => {
  const { said } = await inspect({
    "A/Value.json": theme("Value", 1),
    "B/Value.json": theme("Value", 2),
  });
  expect(said).toContainEqual(expect.stringMatching(/^error: Page .*B.Value.json.* differs from/));
});

test("files that a resolver names are converted too", async () => {
  const resolutionOrder = [{ type: "set", name: "all", sources: [{ $ref: "a.json" }] }];
  const { light } = await inspect({
    "r.resolver.json": { version: "2025.10", resolutionOrder },
    "a.json": mode("Value", { Gap: variable("number", 4) }),
  });
  expect(light).toEqual({ gap: "4px" });
});
