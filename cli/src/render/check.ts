import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { HostedTool, Target } from "@allternit/apps-demo-host/client";
import { openView, type OpenedView } from "@allternit/apps-demo-host/testing";
import type { Finding } from "@allternit/apps-server";
import axe from "axe-core";
import { chromium, type Frame, type Page } from "playwright-core";
import { error, info, warning } from "../findings.js";
import { findChromium } from "./find-chromium.js";
import { runAxe, showsSomething } from "./in-view.js";

export interface Rendering {
  findings: Finding[];
  screenshots: string[];
}

const THEMES = ["light", "dark"] as const;
const BLANK_AFTER_MS = 3000;
/** Longer than the host's pause when it suspects a size loop, so that a loop is seen through. */
const QUIET_MS = 500;
const MOST_QUIET_WAITS = 10;

/** Opens each example of each read-only tool that has a View, in the harshest profile. */
export async function checkRendering(
  target: Target,
  tools: HostedTool[],
  outDir: string,
): Promise<Rendering> {
  const rendering: Rendering = { findings: [], screenshots: [] };
  const withViews = tools.filter(({ viewUri }) => viewUri);
  const renderable = withViews.filter(({ readOnly, examples }) => readOnly && examples.length);
  for (const { definition, readOnly } of withViews.filter((tool) => !renderable.includes(tool))) {
    const why = readOnly ? "Give the tool examples." : "A tool that may write is never called.";
    rendering.findings.push(
      info("render.skipped", `Its View was not opened. ${why}`, `tool:${definition.name}`),
    );
  }
  if (!renderable.length) return rendering;

  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("--render needs Chrome or Chromium. Put one on PATH, or set CHROME_PATH.");
  const browser = await chromium.launch({ executablePath });
  try {
    for (const { definition, examples } of renderable) {
      const tool = definition.name;
      for (const [index, args] of examples.entries()) {
        for (const theme of THEMES) {
          const page = await browser.newPage({
            viewport: { width: 1400, height: 1200 },
            colorScheme: theme,
          });
          const opened = await openView(page, {
            ...target,
            tool,
            args,
            theme,
            profile: "minimal",
            refuseWrites: true,
          });
          const path = join(outDir, `${tool.replace(/[^\w-]/g, "_")}-${index + 1}-${theme}.png`);
          const findings = await inspect(page, opened, theme, path).finally(opened.close);
          await page.close();
          rendering.findings.push(
            ...findings.map((finding) => ({ ...finding, subject: `tool:${tool}` })),
          );
          rendering.screenshots.push(path);
        }
      }
    }
  } finally {
    await browser.close();
  }
  return rendering;
}

async function inspect(
  page: Page,
  { messages, problems }: OpenedView,
  theme: string,
  path: string,
): Promise<Finding[]> {
  const shaken = messages.some(({ method }) => method === "ui/notifications/tool-result");
  const frame = shaken ? page.mainFrame().childFrames()[0]?.childFrames()[0] : undefined;
  const blank = frame && !(await becomesVisible(frame));
  for (let waits = 0, heard = -1; heard !== messages.length && waits < MOST_QUIET_WAITS; waits++) {
    heard = messages.length;
    await sleep(QUIET_MS);
  }
  await page.locator(frame && !blank ? ".stage" : "article").screenshot({ path });

  // Copied first: axe itself may trip the View's policy.
  const findings = [...problems];
  if (blank)
    findings.push(
      error("render.blank", `The View shows nothing after its result, in the ${theme} theme.`),
    );
  else if (frame) findings.push(...(await accessibility(page, frame, theme)));
  return findings;
}

async function becomesVisible(frame: Frame): Promise<boolean> {
  for (const deadline = Date.now() + BLANK_AFTER_MS; Date.now() < deadline; await sleep(50)) {
    if (await frame.evaluate(showsSomething)) return true;
  }
  return false;
}

async function accessibility(page: Page, frame: Frame, theme: string): Promise<Finding[]> {
  await frame.evaluate(axe.source);
  const backdrop = await page.evaluate(
    () => getComputedStyle(document.documentElement).backgroundColor,
  );
  return (await frame.evaluate(runAxe, backdrop)).map(({ id, help, targets }) => {
    const more = targets.length > 3 ? ` and ${targets.length - 3} more` : "";
    const where = id.includes("contrast") ? `, in the ${theme} theme` : "";
    return warning(`axe.${id}`, `${help}${where}: ${targets.slice(0, 3).join(", ")}${more}.`);
  });
}
