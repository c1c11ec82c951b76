#!/usr/bin/env node
import { version } from '../../package.json';
import { TilingError } from '../api/error.js';
import { checkText, solveText } from '../api/text.js';
import type { Format } from '../api/types.js';
import { draw } from './draw.js';
import { readText } from './files.js';
import { grade } from './grade.js';
import { helpText } from './help.js';
import { formatOf, type Options, readArguments, usageError } from './options.js';
import { EXIT_CODES, verdictText } from './report.js';

interface Command {
  /** What follows FORMAT, and how many words that may be. */
  usage: string;
  words: [least: number, most: number];
  options: (keyof Options)[];
  run(format: Format, words: string[], options: Options): Promise<number>;
}

async function solve(format: Format, [inputPath = '-']: string[]): Promise<number> {
  process.stdout.write(solveText(format, await readText(inputPath)));
  return EXIT_CODES.accepted;
}

async function check(
  format: Format,
  [inputPath = '', outputPath = '']: string[],
  { strict, json }: Options,
): Promise<number> {
  const verdict = checkText(format, await readText(inputPath), await readText(outputPath), { strict });
  console.log(json ? JSON.stringify(verdict) : verdictText(verdict));
  return EXIT_CODES[verdict.status];
}

const COMMANDS = new Map<string, Command>([
  ['solve', { usage: '[INPUT]', words: [0, 1], options: [], run: solve }],
  ['check', { usage: 'INPUT OUTPUT [ANSWER]', words: [2, 3], options: ['strict', 'json'], run: check }],
  [
    'draw',
    {
      usage: 'INPUT [OUTPUT] -o FILE',
      words: [0, 2],
      options: ['output', 'step', 'show-labels', 'palette', 'case'],
      run: draw,
    },
  ],
  [
    'grade',
    { usage: '-- COMMAND [ARGS…]', words: [1, Infinity], options: ['time-limit', 'strict', 'json'], run: grade },
  ],
]);

async function main(argv: string[]): Promise<number> {
  const { options, words, afterDashes } = readArguments(argv);
  if (options.help || options.version || words[0] === 'help') {
    process.stdout.write(options.version ? `${version}\n` : helpText());
    return EXIT_CODES.accepted;
  }
  const [name, formatName, ...rest] = [...words, ...afterDashes];
  if (name === undefined) {
    process.stderr.write(helpText());
    return EXIT_CODES.badInput;
  }
  const command = COMMANDS.get(name);
  if (!command) throw usageError(`there is no command '${name}': use ${[...COMMANDS.keys()].join(', ')}`);
  const [least, most] = command.words;
  if (formatName === undefined || rest.length < least || rest.length > most || rest[0] === '') {
    throw usageError(`usage: tilewright ${name} FORMAT ${command.usage}`);
  }
  if (rest[0] === '-' && rest[1] === '-') throw usageError('INPUT and OUTPUT cannot both be standard input');
  const stray = Object.keys(options).find((option) => ![...command.options, 'base', 'size', 'hole'].includes(option));
  if (stray) throw usageError(`${name} has no option --${stray}`);
  return command.run(formatOf(formatName, options), rest, options);
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`tilewright: cannot write the output: ${error.message}`);
  process.exit(EXIT_CODES.badInput);
});

process.exitCode = await main(process.argv.slice(2)).catch((error) => {
  // Never 1 or 2, which a judge would hold against the student.
  console.error(error instanceof TilingError ? `tilewright: ${error.message}` : error);
  return EXIT_CODES.badInput;
});
