import { toCss, type LookPack, type TokenGroup } from "@allternit/look-packs";
import StyleDictionary from "style-dictionary";
import { interleave, timed, type Row } from "./measure.js";

/** Groups of ten: colours, dimensions, aliases and a shadow, in forms that both tools can write. */
function designSystem(count: number): TokenGroup {
  const groups = Array.from({ length: count / 10 }, (_, index): [string, TokenGroup] => {
    const name = `set${index}`;
    const hex = (shift: number): string =>
      `#${((index * 7919 + shift) % 0xffffff).toString(16).padStart(6, "0")}`;
    const components = [0.6, 0.12, index % 360];
    const shadow = { offsetX: "0px", offsetY: "2px", blur: `{${name}.gap}`, spread: "0px" };
    return [
      name,
      {
        base: { $type: "color", $value: hex(0) },
        hover: { $type: "color", $value: hex(1) },
        pressed: { $type: "color", $value: hex(2) },
        vivid: { $type: "color", $value: { colorSpace: "oklch", components } },
        gap: { $type: "dimension", $value: `${index % 64}px` },
        inset: { $type: "dimension", $value: { value: index % 8, unit: "rem" } },
        accent: { $type: "color", $value: `{${name}.base}` },
        link: { $type: "color", $value: `{${name}.accent}` },
        padding: { $type: "dimension", $value: `{${name}.gap}` },
        raised: { $type: "shadow", $value: { ...shadow, color: `{${name}.hover}` } },
      },
    ];
  });
  return Object.fromEntries(groups);
}

async function stockStyleDictionary(tokens: TokenGroup): Promise<string> {
  const dictionary = new StyleDictionary({
    tokens: tokens as StyleDictionary["tokens"],
    log: { verbosity: "silent" },
    platforms: { css: { transformGroup: "css", files: [{ format: "css/variables" }] } },
  });
  const [file] = await dictionary.formatPlatform("css");
  return String(file?.output);
}

/** Times a compiler, and checks that it wrote every token. */
const compiling = (count: number, compile: (pack: LookPack) => string | Promise<string>) => {
  const pack = { id: "bench", name: "Bench", tokens: designSystem(count) };
  return async (): Promise<number> => {
    let css = "";
    const time = await timed(async () => (css = await compile(pack)));
    const written = css.match(/^ {2}--/gm)?.length;
    if (written !== count) throw new Error(`Expected ${count} variables, found ${written}.`);
    return time;
  };
};

export default async function tokens(): Promise<Row[]> {
  const small = compiling(10_000, toCss);
  const { ours, peer } = await interleave(
    { ours: small, peer: compiling(10_000, (pack) => stockStyleDictionary(pack.tokens)) },
    { rounds: 7 },
  );
  const { large, floor } = await interleave(
    {
      large: compiling(100_000, toCss),
      async floor() {
        let total = 0;
        for (let run = 0; run < 10; run++) total += await small();
        return total;
      },
    },
    { rounds: 7, warmUp: 1 },
  );
  return [
    {
      what: "10,000 tokens to CSS, against stock Style Dictionary",
      unit: "ms",
      ours,
      peer,
      budget: { timesBetter: 10 },
    },
    {
      what: "100,000 tokens to CSS, against 10,000 ten times",
      unit: "ms",
      ours: large,
      floor,
      // Linear work, with room for a heap that no longer fits the caches. Quadratic would be 10.
      budget: { timesFloor: 2 },
    },
  ];
}
