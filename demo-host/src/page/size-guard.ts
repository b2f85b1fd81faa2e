/** This many changes with no pause are suspect. */
const BURST = 12;
const PAUSE_MS = 400;

/**
 * Applies a View's size reports, and notices when they only answer each other. An animation also
 * sends a burst of reports, so the guard tests: it holds the frame still, and reports that then
 * stop, yet come back with the next resize, were caused by resizing.
 */
export class SizeGuard {
  readonly #apply: (height: number) => void;
  readonly #onLoop: () => void;
  #height: number | undefined;
  #burst = 0;
  #strikes = 0;
  #timer: number | undefined;

  constructor(apply: (height: number) => void, onLoop: () => void) {
    this.#apply = apply;
    this.#onLoop = onLoop;
  }

  report(height: number): void {
    if (height === this.#height || this.#strikes === 2) return;
    this.#height = height;
    this.#burst++;
    if (this.#burst > BURST) return;
    clearTimeout(this.#timer);
    if (this.#burst < BURST) this.#apply(height);
    this.#timer = window.setTimeout(() => this.#afterPause(), PAUSE_MS);
  }

  #afterPause(): void {
    const held = this.#burst >= BURST;
    // One report may have been on its way when the hold began.
    this.#strikes = held && this.#burst <= BURST + 1 ? this.#strikes + 1 : 0;
    this.#burst = 0;
    if (this.#strikes === 2) return this.#onLoop();
    if (!held) return;
    this.#apply(this.#height!);
    this.#timer = window.setTimeout(() => this.#afterPause(), PAUSE_MS);
  }
}
