import { html } from 'lit/html.js';
import type { Board, Format } from '#wasm';
import { type Judge, judges } from '#wasm';
import type { Settings } from '../../state/settings.js';
import type { Host, Markup } from '../mode.js';
import { disclosure, field, select } from '../parts/controls.js';

export function judgesFor({ kind }: Board): Judge[] {
  return judges().filter((judge) => judge.kind === kind);
}

/** By default, the format of the board that the reader was looking at. */
export function formatName({ store }: Host): string {
  return store.settings.format ?? judgesFor(store.board)[0]?.name ?? 'golomb';
}

/** Not yet validated. */
export function formatOf(name: string, { base, size, hole }: Pick<Settings, 'base' | 'size' | 'hole'>): Format {
  return name === 'golomb' ? ({ name, base, size, hole } as Format) : name;
}

export function formatFields(host: Host): Markup {
  const { base = 1, size = 'k', hole = '0' } = host.store.settings;
  const name = formatName(host);
  const marks = [...new Set(['0', '-1', '*', 'X', hole])];
  const variants = html`
    ${field(
      'r and c',
      select(
        'Coordinates',
        [
          ['1', 'Count from 1'],
          ['0', 'Count from 0'],
        ],
        String(base),
        (value) => host.update({ base: value }),
      ),
    )}
    ${field(
      'Size',
      select(
        'First number',
        [
          ['k', 'k'],
          ['side', 'The side'],
        ],
        size,
        (value) => host.update({ size: value }),
      ),
    )}
    ${field(
      'Pillar',
      select(
        'Mark on the pillar',
        marks.map((mark) => [mark, mark]),
        hole,
        (value) => host.update({ hole: value }),
      ),
    )}`;
  return html`${field(
    'Format',
    select(
      'Format',
      judges().map((judge) => [judge.name, judge.name]),
      name,
      (format) => host.update({ format }),
    ),
  )}
    ${name === 'golomb' ? disclosure('My course writes it differently', variants) : ''}`;
}
