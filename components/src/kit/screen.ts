import type { JsonObject, ToolResult } from "@allternit/apps-bridge";
import { html, render } from "lit";
import { errorText, resultProse, type Content } from "../base/content.js";
import { isRecord } from "../base/fields.js";
import { commonStrings, confirmStrings, kitStrings } from "../base/strings.js";
import { renderNotice, type Notice } from "../controls/feedback.js";
import { CHEVRON_BACK, renderIcon } from "../controls/icons.js";
import type { FormSubmitEvent } from "../form/submit-event.js";
import { ActionBar, type ActionScreen } from "./action-bar.js";
import type { Outcome } from "./calls.js";
import { createChrome, styleRowControls } from "./chrome.js";
import type { ToolConfig } from "./config.js";
import { Feed, type Source } from "./feed.js";
import type { Kit } from "./kit.js";
import { mount } from "./mount.js";

const strings = { ...commonStrings, ...confirmStrings, ...kitStrings };

/** What a screen needs from the stack that it is in. */
export interface Navigator {
  readonly top: Screen;
  toolNamed(name: string): ToolConfig;
  /** Calls a tool for the user. If it has a kit View, the result opens as the next screen. */
  call(from: Screen, tool: ToolConfig, args: JsonObject): Promise<Outcome & { opened: boolean }>;
  back(): void;
}

/** One element, with the buttons and notices that the kit puts around it. */
export class Screen implements ActionScreen {
  readonly kit: Kit;
  readonly text: typeof strings;
  readonly element: ReturnType<typeof mount>;
  readonly #navigator: Navigator;
  readonly #feed: Feed;
  readonly #bar: ActionBar;
  readonly #footer: ShadowRoot;
  #notice: Notice | undefined;
  #stale = false;
  #loadingMore = false;
  #pressed: { button: HTMLElement; key: string | undefined } | undefined;

  constructor(kit: Kit, source: () => Source, navigator: Navigator) {
    this.kit = kit;
    this.text = { ...strings, ...kit.strings };
    this.element = mount(kit);
    this.#navigator = navigator;
    this.#feed = new Feed(kit, source);
    this.#bar = new ActionBar(kit.actions ?? [], this);
    this.#footer = createChrome(this.element, "footer");
    this.element.addEventListener("click", (event) => this.#rememberButton(event), true);

    if (kit.tag === "allternit-form") this.#wireForm();
    else if (kit.actions?.length && this.#hasRows) {
      Object.assign(this.element, { extras: this.#bar });
      styleRowControls(this.element);
    }
  }

  get #hasRows(): boolean {
    return this.kit.tag === "allternit-table" || this.kit.tag === "allternit-list";
  }

  toolNamed(name: string): ToolConfig {
    return this.#navigator.toolNamed(name);
  }

  show(result: ToolResult): void {
    this.#feed.start(result);
    this.#stale = false;
    this.#showFeed();
  }

  showContent(content: Content): void {
    Object.assign(this.element, content);
    this.draw();
  }

  addBackButton(): void {
    const button = html`
      <nav>
        <button
          class="quiet"
          @click=${(event: MouseEvent) => event.detail < 2 && this.#navigator.back()}
        >
          ${renderIcon(CHEVRON_BACK)}${this.text.back}
        </button>
      </nav>
    `;
    const header = createChrome(this.element, "header");
    render(button, header);
    void this.#focus(() => header.querySelector("button"));
  }

  /** Catches up after a write, or else says that it has not. */
  async refresh(): Promise<void> {
    const reloaded =
      this.#feed.canReload &&
      (await this.#feed.reload().then(
        () => true,
        () => false,
      ));
    this.#stale = !reloaded && this.kit.tag !== "allternit-form";
    if (reloaded) this.#showFeed();
    else this.draw();
  }

  async runTool(tool: ToolConfig, args: JsonObject): Promise<void> {
    const outcome = await this.#navigator.call(this, tool, args);
    if (!outcome.opened) this.#navigator.top.notify(this.#noticeOf(outcome));
  }

  notify(notice: Notice | undefined): void {
    this.#notice = notice;
    this.draw();
    // The footer of a long page may be out of sight.
    if (notice && document.hasFocus()) this.#footer.host.scrollIntoView({ block: "nearest" });
  }

  restoreFocus(): Promise<void> {
    return this.#focus(() => {
      if (!this.#pressed) return this.element.renderRoot.querySelector("[part=submit]");
      const { button, key } = this.#pressed;
      if (button.isConnected && button.dataset.key === key) return button;
      const buttons = this.element.renderRoot.querySelectorAll<HTMLElement>("[data-key]");
      const inFooter = this.#footer.querySelectorAll<HTMLElement>("[data-key]");
      return [...buttons, ...inFooter].find((each) => each.dataset.key === key);
    });
  }

  draw(): void {
    const { data, status } = this.element;
    const ownActions = !this.#hasRows && !status && isRecord(data);
    const stale = this.#stale && renderNotice({ tone: "warning", text: this.text.stale });
    const footer = html`
      <footer>
        <div class="buttons">
          ${ownActions ? this.#bar.actions(data) : ""}
          ${!status && this.#feed.hasMore ? this.#renderMore() : ""}
        </div>
        <div>${ownActions ? this.#bar.below(data) : ""}</div>
        <div role="status">${this.#notice && renderNotice(this.#notice)}${stale || ""}</div>
      </footer>
    `;
    render(footer, this.#footer);
    this.element.requestUpdate();
  }

  /** Rows may move, and the focus must not end up on another row's button. */
  #showFeed(): void {
    const focused = this.#pressed?.button.matches(":focus");
    this.showContent(this.#feed.content);
    if (focused) void this.restoreFocus();
  }

  #rememberButton(event: Event): void {
    const button = (event.composedPath()[0] as Element).closest<HTMLElement>("[data-key]");
    if (button) this.#pressed = { button, key: button.dataset.key };
  }

  async #focus(find: () => HTMLElement | null | undefined): Promise<void> {
    await this.element.updateComplete;
    (find() ?? this.element.renderRoot.querySelector<HTMLElement>("[part=frame]"))?.focus();
  }

  #noticeOf(outcome: Outcome): Notice {
    if (outcome.kind === "unknown") return { tone: "warning", text: this.text.timedOut };
    const text = "result" in outcome ? resultProse(outcome.result) : outcome.reason;
    return outcome.kind === "succeeded"
      ? { tone: "success", text: text || this.text.done }
      : { tone: "danger", text: text || this.text.error };
  }

  #renderMore(): unknown {
    const busy = this.#loadingMore;
    return html`
      <button
        class="more"
        data-key="more"
        aria-disabled=${busy}
        @click=${() => busy || this.#loadMore()}
      >
        ${busy ? this.text.loading : this.text.loadMore}
      </button>
    `;
  }

  async #loadMore(): Promise<void> {
    this.#loadingMore = true;
    this.notify(undefined);
    await this.#feed.loadMore().catch((error: unknown) => {
      this.notify({ tone: "danger", text: errorText(error) || this.text.error });
    });
    this.#loadingMore = false;
    this.#showFeed();
  }

  #wireForm(): void {
    const { submitTool, strings } = this.kit;
    const tool = submitTool === undefined ? undefined : this.toolNamed(submitTool);
    if (tool) {
      const { inputSchema: schema, destructive: confirm, title } = tool;
      Object.assign(this.element, { schema, confirm, strings: { submit: title, ...strings } });
    }
    const send = async (values: JsonObject): Promise<ToolResult | undefined> => {
      if (!tool) throw new Error("Nothing was sent: this View's kit has no submitTool.");
      const outcome = await this.#navigator.call(this, tool, values);
      if (this.#navigator.top !== this && !outcome.opened) {
        this.#navigator.top.notify(this.#noticeOf(outcome));
      }
      if (!("result" in outcome)) throw new Error(this.#noticeOf(outcome).text);
      // A search may be run again as it is.
      return outcome.opened && tool.readOnly ? undefined : outcome.result;
    };
    this.element.addEventListener("allternit-submit", (event: Event) => {
      const submission = event as FormSubmitEvent;
      submission.respondWith(send(submission.detail.values));
    });
  }
}
