import { html } from "lit";
import { renderButton } from "../controls/button.js";
import { renderConfirmation, renderNotice } from "../controls/feedback.js";
import { CHEVRON_BACK, renderIcon } from "../controls/icons.js";
import { reveal } from "../controls/reveal.js";
import { createPart, type Part } from "../kit/part.js";
import { isRuledOut, type Behaviour } from "../kit/screen.js";
import { renderProgress } from "./progress.js";
import { wordsOf } from "./words.js";

/** What a screen shows of itself: Back and progress above its blocks, and its troubles below. */
export const chrome: Behaviour<true> = (block) => {
  const { element, screen } = block;
  const { journey, query } = screen;
  const words = wordsOf(block);
  const header = createPart(element, "header");
  const footer = createPart(element, "footer");
  let isAsking = false;
  let lastError: unknown;
  /** A filter that fails says so above the blocks, where the user is looking. */
  let troubled = footer;
  let isFiltering = false;
  const noteSource = ({ target }: Event) => {
    isFiltering = screen.blocks.some((each) => each.plan.uses?.filters && each.element === target);
  };
  element.addEventListener("allternit-query", noteSource, true);

  const ask = (asking: boolean) => {
    isAsking = asking;
    draw();
    header.focus();
  };
  const renderBack = () => {
    const leave = () =>
      screen.blocks.some((each) => each.element.dirty && !isRuledOut(each))
        ? ask(true)
        : journey.back();
    const question = { ...words, confirmQuestion: words.discardQuestion, confirm: words.discard };
    const content = isAsking
      ? renderConfirmation("", question, (confirmed) => (confirmed ? journey.back() : ask(false)))
      : renderButton([renderIcon(CHEVRON_BACK), words.back], leave, { look: "quiet" });
    return html`<nav>${content}<slot name="tools"></slot></nav>`;
  };

  const renderTrouble = () => {
    const { pages, stale, fetching, error } = query.state;
    // What a form shows is the user's own typing, which no write outdates.
    const isOutdated = stale && !fetching && !block.plan.uses?.submit;
    if (!pages.length || !(error || isOutdated)) return "";
    const text = [isOutdated && words.stale, error && (error.message || words.error)]
      .filter(Boolean)
      .join(" ");
    const retry =
      isOutdated && screen.canReload && renderButton(words.refresh, () => void query.refresh());
    return renderNotice({ tone: isOutdated ? "warning" : "danger", text }, retry || "");
  };

  function draw(): void {
    const { progress, fetching, error } = query.state;
    const isNew = error && !lastError;
    if (isNew || !error) troubled = isNew && isFiltering ? header : footer;
    isFiltering &&= !!fetching;
    const troubleIn = (part: Part) =>
      html`<div role="status" class="trouble">${part === troubled ? renderTrouble() : ""}</div>`;
    header.show([
      screen === journey.stack[0] ? "" : renderBack(),
      renderProgress(progress, words.loading),
      troubleIn(header),
    ]);
    footer.show(troubleIn(footer));
    if (isNew && !block.plan.uses?.poll) reveal(troubled);
    lastError = error;
  }
  return draw;
};
