import { parseArgs } from 'node:util';
import { refuse } from '../api/arguments.js';
import { TilingError } from '../api/error.js';
import { readFormat } from '../api/format.js';
import type { Format } from '../api/types.js';

const OPTIONS = {
  strict: { type: 'boolean' },
  json: { type: 'boolean' },
  'time-limit': { type: 'string' },
  output: { type: 'string', short: 'o' },
  step: { type: 'string' },
  'show-labels': { type: 'boolean' },
  palette: { type: 'string' },
  case: { type: 'string' },
  base: { type: 'string' },
  size: { type: 'string' },
  hole: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export type Options = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

export function usageError(message: string): TilingError {
  return new TilingError('usage', `${message}\nSee tilewright --help.`);
}

/** `afterDashes` is what follows `--`. */
export function readArguments(argv: string[]): { options: Options; words: string[]; afterDashes: string[] } {
  const dashes = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const args = argv.slice(0, dashes);
  // parseArgs would take the -1 of `--hole -1` for an option.
  const hole = args.indexOf('--hole');
  if (hole >= 0 && hole + 1 < args.length) args.splice(hole, 2, `--hole=${args[hole + 1]}`);
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    return { options: values, words: positionals, afterDashes: argv.slice(dashes + 1) };
  } catch (error) {
    throw usageError((error as Error).message.split('. ')[0] as string);
  }
}

export function numberOption(name: string, text: string): number {
  return /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : refuse(`--${name}`, 'a number, 0 or more', text);
}

/** Validates the format, so that a slip is reported before anything waits on standard input. */
export function formatOf(name: string, { base, size, hole }: Options): Format {
  const format = { name, base: base === undefined ? base : numberOption('base', base), size, hole } as Format;
  readFormat(format);
  return format;
}
