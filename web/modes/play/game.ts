import type { Board, Cell, Impossible, Sheet, Tiling, Unknown } from '#wasm';
import { checkBoard, type Hint, hint, labelSheet, solve } from '#wasm';
import { History } from '../../player/history.js';
import { memo } from '../../state/memo.js';
import { flagText } from '../../state/settings.js';
import { Task } from '../../state/task.js';
import type { Host } from '../mode.js';
import { counted, named } from '../parts/words.js';
import { decodePosition, encodePosition, indexOf, isOnBoard, labelsOf, type Position } from './position.js';

const HINT_LIMIT_MS = 5000;

function viewOf(board: Board, position: Position): { labels: Uint32Array; sheet: Sheet; tiled: boolean } {
  const labels = labelsOf(board, position);
  return { labels, sheet: labelSheet(board, labels), tiled: checkBoard(board, labels, true).ok };
}

/** A position on one board, with its history, its hints and its result. */
export class Game {
  readonly history: History<Position>;
  readonly hint: Task<Hint>;
  /** The answer to the learner's claim that the board cannot be tiled. */
  readonly claim: Task<Tiling | Impossible | Unknown>;
  /** The position as the store has it. When that differs, someone else has set it. */
  text: string | undefined;
  /** Why the last try did not place a piece. */
  refusal = '';
  readonly #host: Host;
  readonly #view = memo(viewOf);

  /** `key` is where the position is stored. Only the one under `position` counts hints and claims. */
  constructor(
    host: Host,
    readonly board: Board,
    readonly key: 'position' | 'attempt',
  ) {
    this.#host = host;
    this.hint = new Task(() => host.refresh());
    this.claim = new Task(() => host.refresh());
    this.text = host.store.settings[key];
    const position = host.store.attempt(key, () => decodePosition(key, board, this.text)) ?? [];
    // A restored game can be undone piece by piece.
    this.history = new History<Position>([[], ...position.map((_, i) => position.slice(0, i + 1))]);
    if (key === 'position' && host.store.settings.claimed) this.claimImpossible();
  }

  get position(): Position {
    return this.history.current;
  }

  get view(): ReturnType<typeof viewOf> {
    return this.#view(this.board, this.position);
  }

  get won(): boolean {
    return this.view.tiled || this.claim.result?.status === 'impossible';
  }

  get hintsUsed(): number {
    return this.key === 'position' ? (this.#host.store.settings.hints ?? 0) : 0;
  }

  /** The number of the piece on a cell, or 0. */
  pieceOn(cell: Cell): number {
    return this.view.labels[indexOf(this.board, cell)] ?? 0;
  }

  /** Why a piece cannot go on these cells, or nothing if it can. */
  misfit(cells: readonly Cell[]): string {
    const { board } = this;
    if (!cells.every((cell) => isOnBoard(board, cell))) return 'That would stick out of the board.';
    const holes = new Set(board.holes.map((hole) => indexOf(board, hole)));
    const blocked = cells.find((cell) => this.pieceOn(cell) || holes.has(indexOf(board, cell)));
    return blocked ? `That does not fit: ${named(blocked)} is taken.` : '';
  }

  place(cells: readonly Cell[]): void {
    const why = this.misfit(cells);
    if (why) this.refuse(why);
    else this.moveTo([...this.position, cells], `Placed a piece on ${cells.map(named).join(', ')}.`);
  }

  remove(piece: number): void {
    this.moveTo(
      this.position.filter((_, i) => i !== piece - 1),
      `Removed piece ${piece}.`,
    );
  }

  refuse(why: string): void {
    this.refusal = why;
    this.#host.announce(why);
  }

  moveTo(position: Position, news: string): void {
    this.history.push(position);
    this.#moved(news);
  }

  travel(by: -1 | 1): void {
    if (!this.history.canMove(by)) return;
    this.history.move(by);
    this.#moved(`${by < 0 ? 'Undone' : 'Redone'}. ${counted(this.position.length, 'piece')} on the board.`);
  }

  #moved(news: string): void {
    this.hint.reset();
    if (!this.#host.store.settings.claimed) this.claim.reset();
    this.refusal = '';
    this.text = encodePosition(this.position);
    this.#host.update({ [this.key]: this.text });
    const { tiled, labels } = this.view;
    this.#host.announce(tiled ? `${news} The board is tiled!` : news);
    if (tiled) this.#host.emit('tiling-complete', { labels: labels.slice(), hints: this.hintsUsed });
  }

  /** Asking again about the same position is not another hint. */
  askHint(then: (hint: Hint) => void): void {
    const answer = (result: Hint): void => {
      this.#host.emit('tiling-hint', { status: result.status });
      then(result);
    };
    const known = this.hint.result;
    this.refusal = '';
    if (known && known.status !== 'unknown') {
      answer(known);
      return;
    }
    this.hint.start(
      (limits) => hint(this.board, this.view.labels, { ...limits, timeLimitMs: HINT_LIMIT_MS }),
      (result) => {
        if (this.key === 'position' && result.status !== 'unknown')
          this.#host.update({ hints: String(this.hintsUsed + 1) });
        answer(result);
      },
    );
  }

  claimImpossible(then?: () => void): void {
    this.hint.reset();
    this.refusal = '';
    this.claim.start(
      (limits) => solve(this.board.problem, { ...limits, timeLimitMs: HINT_LIMIT_MS }),
      ({ status }) => {
        this.#host.update({ claimed: flagText(status === 'impossible') });
        then?.();
      },
    );
  }

  stop(): void {
    this.hint.stop();
    this.claim.stop();
  }
}
