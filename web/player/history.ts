/** A value with undo and redo. */
export class History<T> {
  #states: T[];
  #at = 0;

  /** The last of `states` is current. */
  constructor(states: [T, ...T[]]) {
    this.#states = states;
    this.#at = states.length - 1;
  }

  get current(): T {
    return this.#states[this.#at] as T;
  }

  push(state: T): void {
    this.#states.splice(++this.#at, Infinity, state);
  }

  /** -1 is undo, and 1 redo. */
  canMove(by: -1 | 1): boolean {
    return this.#at + by in this.#states;
  }

  move(by: -1 | 1): void {
    if (this.canMove(by)) this.#at += by;
  }
}
