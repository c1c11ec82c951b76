const WHOLE_SECONDS = 10;
/** In pieces a second. Small boards finish early rather than crawl. */
const SLOWEST_RATE = 1.25;
const WALKING_RATE = 4;
const EASE_SECONDS = 0.35;

/** `even` gives each piece the same time, `by-level` each level, and `walk` is slow enough to follow. */
export type Pace = 'even' | 'by-level' | 'walk';

/** Where an animation stands, and how it moves in time. */
export class Player {
  count = 0;
  playing = false;
  /** How far the latest piece has eased into place, from 0 to 1. */
  arrival = 1;
  /** May lie beyond `count`, which is not known until a search ends. Infinity is "finished". */
  #goal = Infinity;
  /** Kept apart from the goal, in which a fraction would vanish on the largest floors. */
  #progress = 0;

  get step(): number {
    return Math.min(this.#goal, this.count);
  }

  get finished(): boolean {
    return this.#goal >= this.count;
  }

  seek(step: number): void {
    this.#goal = Math.max(step, 0);
    this.#progress = 0.5;
  }

  play(): void {
    if (this.finished) this.seek(0);
    this.playing = true;
  }

  #rate(pace: Pace): number {
    if (pace === 'walk') return WALKING_RATE;
    const pieces = pace === 'even' ? this.count : (this.step + 1) * Math.log(this.count + 1);
    return Math.max(pieces / WHOLE_SECONDS, SLOWEST_RATE);
  }

  advance(seconds: number, speed: number, pace: Pace): void {
    const rate = this.#rate(pace) * speed;
    this.arrival = Math.min(this.arrival + seconds * Math.max(1 / EASE_SECONDS, this.playing ? rate : 0), 1);
    if (!this.playing) return;
    this.#progress += seconds * rate;
    this.#goal += Math.floor(this.#progress);
    this.#progress %= 1;
    if (!this.finished) return;
    this.playing = false;
    this.#goal = Infinity;
  }
}
