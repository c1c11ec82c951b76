import { html } from 'lit/html.js';
import { judges } from '#wasm';
import type { Host, Markup } from '../mode.js';
import { disclosure, field, select } from '../parts/controls.js';
import { formatName } from './question.js';

export function formatFields(host: Host): Markup {
  const { base = 1, size = 'k', hole = '0' } = host.store.settings;
  const name = formatName(host.store);
  const marks = [...new Set(['0', '-1', '*', 'X', hole])];
  const autoFirst = [...judges()].sort((a, b) => Number(b.name === 'auto') - Number(a.name === 'auto'));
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
      autoFirst.map((judge) => [judge.name, judge.title]),
      name,
      // A blank input is only for auto. Any other format starts from the board in use.
      (format) => host.update({ format, input: host.store.settings.input || (format === 'auto' ? '' : undefined) }),
    ),
  )}
    ${name === 'golomb' ? disclosure('My course writes it differently', variants) : ''}`;
}
