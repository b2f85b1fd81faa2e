/** Amounts that were written for people, such as "$2,400.00", "1.234,50 €", "(5.00)" or "1.5 GB". */

const MINUS = /[-−]/;
const DIRECTION_MARKS = /[\u200e\u200f]/g;

// As literals, these would load Unicode's tables ahead of every table's first render.
const SYMBOL = String.raw`\p{Sc}`;
const CURRENCY = String.raw`\p{Sc}|^[A-Z]{3}\s`;
const AMOUNT = String.raw`^(\(|[-\u2212+]?)((?:[A-Z]{0,3}\p{Sc}|[A-Z]{3}(?=\s)|CHF|Rp|kr)\s?)?([-\u2212]?)(\d[\d.,'\u2019\s]{0,400}(?<=\d))\s?([\p{Sc}%\xb0\p{L}/\xb2\xb3]{0,8})\.?\)?$`;

/** Groups have three digits, but for India's two, which never come last. */
const WITH_POINT = /^(\d+|[1-9]\d{0,2}(?:[,'’\s]\d{2,3})*[,'’\s]\d{3})(?:\.(\d+))?$/;
const WITH_COMMA = /^(\d+|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,(\d+))?$/;

/** Suffixes that multiply. One counts only in a column that has no others: "12B" may be a seat. */
const SCALES = [
  { "": 1, k: 1e3, m: 1e6, b: 1e9, bn: 1e9, t: 1e12 },
  {
    b: 1,
    kb: 1e3,
    mb: 1e6,
    gb: 1e9,
    tb: 1e12,
    kib: 2 ** 10,
    mib: 2 ** 20,
    gib: 2 ** 30,
    tib: 2 ** 40,
  },
].map((scale) => new Map<string, number>(Object.entries(scale)));

interface Written {
  negative: boolean;
  figure: string;
  unit: string;
  isMoney: boolean;
}

function takeApart(texts: readonly string[]): (Written | undefined)[] {
  const [symbol, currency, amount] = [SYMBOL, CURRENCY, AMOUNT].map((each) => RegExp(each, "u"));
  return texts.map((text) => {
    const match = amount!.exec(text.replace(DIRECTION_MARKS, ""));
    const [, opening = "", prefix = "", sign = "", figure, suffix = ""] = match ?? [];
    if (!figure) return undefined;
    return {
      negative: opening === "(" || MINUS.test(opening + sign),
      figure,
      unit: suffix.replace(symbol!, "").toLowerCase(),
      isMoney: currency!.test(prefix + suffix),
    };
  });
}

/** The way of writing decimals that the column shows. "1.234" alone could be either. */
function conventionOf(amounts: readonly Written[]): RegExp {
  let lead = 0;
  for (const { figure } of amounts) lead += +WITH_POINT.test(figure) - +WITH_COMMA.test(figure);
  // Money seldom has three decimals, so "1.234 €" is over a thousand.
  const hasGroupedMoney = () => amounts.some((each) => each.isMoney && each.figure.includes("."));
  return lead < 0 || (!lead && hasGroupedMoney()) ? WITH_COMMA : WITH_POINT;
}

/**
 * Each text of a column as a plain decimal, where it is an amount. Money always is. Anything else is
 * only if all the column's figures are, since "20 Main" belongs with "10 Downing Street".
 */
export function readAmounts(texts: readonly string[]): (string | undefined)[] {
  const written = takeApart(texts);
  const amounts = written.filter((each) => each !== undefined);
  if (!amounts.length) return [];
  const convention = conventionOf(amounts);
  const scale = SCALES.find((units) => amounts.every(({ unit }) => units.has(unit)));

  const decimals = written.map((each) => {
    const [, whole, fraction = "0"] = (each && convention.exec(each.figure)) ?? [];
    if (!each || !whole) return undefined;
    const decimal = `${each.negative ? "-" : ""}${whole.replace(/\D/g, "")}.${fraction}`;
    const factor = scale?.get(each.unit) ?? 1;
    return factor === 1 ? decimal : String(+decimal * factor);
  });
  const allRead = texts.every((text, row) => decimals[row] ?? !/\d/.test(text));
  return allRead
    ? decimals
    : decimals.map((each, row) => (written[row]?.isMoney ? each : undefined));
}
