import { AppsBridge } from "@allternit/apps-bridge";

const RESULT_WAIT_MS = 60_000;
/** How far a View's own measurement may be from ours, which counts margins. */
const MEASURING_SLACK_PX = 40;

/** Resolves when there is no more point in waiting for the tool's result. */
export function settled(bridge: AppsBridge): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, RESULT_WAIT_MS);
    bridge.subscribe(({ status }) => {
      if (status !== "connecting" && status !== "pending") resolve();
    });
  });
}

/**
 * Reports a height that the View gave, as a number or in `px`. A View that only measures itself
 * keeps automatic sizing; one that wants another height is not overruled by it.
 */
export function reportHeight(bridge: AppsBridge, given: unknown): void {
  const height = Number(String(given).replace("px", ""));
  if (!(height > 0)) return;
  const { offsetHeight, scrollHeight } = document.documentElement;
  // The root's `scrollHeight` is never less than the frame's height.
  if (height === scrollHeight || Math.abs(height - offsetHeight) <= MEASURING_SLACK_PX) {
    bridge.sendSize();
  } else new AppsBridge({ sizing: "manual" }).sendSize(height);
}

/** For a call whose outcome the View does not wait for. */
export const { warn } = console;
