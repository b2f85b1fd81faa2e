import { inspectHtml, type HtmlInspection } from "./inspect.js";
import {
  BROWSER_FEATURES,
  MCP_UI_ACTIONS,
  MCP_UI_MESSAGES,
  OPENAI_EVENTS,
  OPENAI_MEMBERS,
  UNKNOWN_OPENAI_MEMBER,
  type Mapping,
  type Support,
} from "./members.js";
import { matches, type Excerpt } from "./tree.js";

export type Dialect = "openai" | "mcp-ui" | "browser";

export interface ForeignMember {
  dialect: Dialect;
  name: string;
  support: Support;
  /** What it becomes, or what to do without it. */
  note: string;
  /** Where it is first used. */
  line: number;
}

export interface ViewScan extends Pick<
  HtmlInspection,
  "urls" | "relativeUrls" | "externalScripts" | "ownClient"
> {
  /** Whether the page's inline code speaks each dialect. */
  openai: boolean;
  mcpUi: boolean;
  members: ForeignMember[];
}

const anyOf = (table: object): string => `(${Object.keys(table).join("|")})`;
const quoted = (table: object): RegExp => new RegExp(`["'\`]${anyOf(table)}\\\\?["'\`]`, "g");

// The object, and not `cdn.openai.com` or a package's path.
const OPENAI = String.raw`(?:(?<![\w$/@-])(?:openai|webplus)(?![\w$/:-]|\.com\b)|["']openai["']\])`;
const MENTIONS_OPENAI = new RegExp(`${OPENAI}|openai:set_globals`);
const OPENAI_ACCESS = new RegExp(String.raw`${OPENAI}\s*\??\.\s*([\w$]+)`, "g");
const OPENAI_DESTRUCTURING = new RegExp(
  String.raw`\{([^{}]*)\}\s*=\s*(?:\w+\.)?${OPENAI}(?!\s*\??\.)`,
  "g",
);
// These names count only where they are tied to the object; the others count anywhere.
const ORDINARY_WORDS = /^(theme|locale|view|maxHeight|userAgent)$/;
const OPENAI_BY_NAME = new RegExp(String.raw`[."'\x60]${anyOf(OPENAI_MEMBERS)}\b`, "g");
const OPENAI_ALIAS = new RegExp(
  String.raw`(?<![\w$.])([\w$]+)\s*=\s*\w+\??\.openai\b(?!\s*\??[.[])`,
  "g",
);
// A hook that takes the key, by its usual or a minified name, or the key in brackets.
const OPENAI_BY_KEY = new RegExp(
  String.raw`(?:(?:Global|(?<![\w$.])[\w$]{1,2})\(|openai(?:\?\.)?\[)\s*["'\x60]${anyOf(OPENAI_MEMBERS)}["'\x60]`,
  "g",
);

const POSTS_TO_PARENT = /\b(?:parent|top)\??\.postMessage\b/;
const ACTION_NAME = String.raw`\\?["'\x60]${anyOf(MCP_UI_ACTIONS)}\\?["'\x60]`;
// As the type of a message, or as an argument of the View's own helper: by its name or its payload.
const MCP_UI_ACTION = new RegExp(
  String.raw`(?:\btype["']?\s*:|(?:send|post|emit)\w{0,20}\()\s*${ACTION_NAME}|` +
    String.raw`${ACTION_NAME}\s*,\s*\{\s*(?:toolName|prompt|url|message|intent|params)\b`,
  "g",
);

const WHOLE_LINE_COMMENT = /^[ \t]*(?:\/\/|\/\*+ |\* ).*/gm;

function* openAiNames(script: Excerpt): Generator<Excerpt> {
  yield* matches(script, OPENAI_ACCESS);
  yield* matches(script, OPENAI_BY_KEY);
  for (const { text, line } of matches(script, OPENAI_DESTRUCTURING)) {
    yield* matches({ text, line }, /(?:^|,)\s*([\w$]+)/g);
  }
  const aliases = new Set(Array.from(matches(script, OPENAI_ALIAS), ({ text }) => text));
  for (const { text, line } of matches(script, /(?<![\w$.])[\w$]+\??\.\w+/g)) {
    const [owner = "", name = ""] = text.split(/\??\./);
    if (aliases.has(owner) && Object.hasOwn(OPENAI_MEMBERS, name)) yield { text: name, line };
  }
  for (const use of matches(script, OPENAI_BY_NAME)) if (!ORDINARY_WORDS.test(use.text)) yield use;
}

/** Lists the foreign members that a View's inline code uses, and how each maps. */
export function scanView(html: string): ViewScan {
  const { scripts, urls, relativeUrls, externalScripts, ownClient } = inspectHtml(html);
  const code = scripts.map(({ code, line }) => ({
    text: code.replace(WHOLE_LINE_COMMENT, ""),
    line,
  }));
  const openai = code.some(({ text }) => MENTIONS_OPENAI.test(text));
  const posts = code.some(({ text }) => POSTS_TO_PARENT.test(text));

  const found = new Map<string, ForeignMember>();
  const add = (dialect: Dialect, name: string, line: number, [support, note]: Mapping): void => {
    const key = `${dialect} ${name}`;
    if (line < (found.get(key)?.line ?? Infinity))
      found.set(key, { dialect, name, support, note, line });
  };
  const addKnown = (
    dialect: Dialect,
    uses: Iterable<Excerpt>,
    table: Record<string, Mapping>,
  ): void => {
    for (const { text, line } of uses) {
      if (Object.hasOwn(table, text)) add(dialect, text, line, table[text]!);
      else if (dialect === "openai") add(dialect, text, line, UNKNOWN_OPENAI_MEMBER);
    }
  };
  for (const script of code) {
    if (openai) addKnown("openai", openAiNames(script), OPENAI_MEMBERS);
    addKnown("openai", matches(script, quoted(OPENAI_EVENTS)), OPENAI_EVENTS);
    if (posts) addKnown("mcp-ui", matches(script, MCP_UI_ACTION), MCP_UI_ACTIONS);
    addKnown("mcp-ui", matches(script, quoted(MCP_UI_MESSAGES)), MCP_UI_MESSAGES);
    for (const [name, use, ...mapping] of BROWSER_FEATURES) {
      for (const { line } of matches(script, use)) add("browser", name, line, mapping);
    }
  }

  const members = [...found.values()].sort((a, b) => a.line - b.line);
  return {
    openai: openai || members.some(({ dialect }) => dialect === "openai"),
    mcpUi:
      members.some(({ dialect }) => dialect === "mcp-ui") ||
      (posts && code.some(({ text }) => /\bpayload\b/.test(text))),
    ownClient,
    members,
    urls,
    relativeUrls,
    externalScripts,
  };
}
