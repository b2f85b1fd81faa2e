import { html, type TemplateResult } from "lit";
import type { Workbench } from "../workbench.js";
import { renderConversation } from "./conversation.js";
import { renderInspector } from "./inspector.js";
import { renderSheet } from "./sheet.js";
import { renderToolbar } from "./toolbar.js";
import { renderTools } from "./tools.js";

export function renderPage(bench: Workbench): TemplateResult {
  return html`
    ${renderToolbar(bench)} ${renderTools(bench)} ${renderConversation(bench)}
    ${renderInspector(bench)} ${renderSheet(bench.questions.current)}
  `;
}
