import { extname } from 'node:path';
import { oneOf, whole } from '../api/arguments.js';
import { TilingError } from '../api/error.js';
import { solveText } from '../api/text.js';
import type { Format } from '../api/types.js';
import { inspectText } from '../figures/answer-sheet.js';
import { PALETTES } from '../figures/palette.js';
import { sheetToSvg } from '../figures/svg.js';
import { sheetToTikz } from '../figures/tikz.js';
import { readText, writeText } from './files.js';
import { numberOption, type Options, usageError } from './options.js';
import { EXIT_CODES, verdictText } from './report.js';

const WRITERS = new Map([
  ['.svg', sheetToSvg],
  ['.tex', sheetToTikz],
]);

function wholeOption(name: string, text: string | undefined, min: number): number | undefined {
  return text === undefined ? text : whole(`--${name}`, numberOption(name, text), min, 2 ** 30);
}

export async function draw(format: Format, [inputPath = '-', outputPath]: string[], options: Options): Promise<number> {
  const path = options.output ?? '';
  const write = WRITERS.get(extname(path).toLowerCase());
  if (!write) throw usageError('draw needs -o FILE.svg or -o FILE.tex');
  const palette = oneOf('--palette', options.palette ?? 'depth', PALETTES);
  const step = wholeOption('step', options.step, 0) ?? Infinity;
  const wanted = wholeOption('case', options.case, 1);

  const input = await readText(inputPath);
  const output = outputPath === undefined ? solveText(format, input) : await readText(outputPath);
  const { verdict, caseCount, shown } = inspectText(format, input, output, wanted);
  if (!shown || (wanted && wanted > caseCount))
    throw new TilingError('bad-input', `the input has no case ${wanted ?? 1}`);
  if (!verdict.ok) console.log(verdictText(verdict));
  if (wanted && shown.number !== wanted) {
    console.log(`Nothing drawn: the output cannot be read as far as case ${wanted}.`);
    return EXIT_CODES.unreadable;
  }
  const { sheet, faults } = shown;
  await writeText(
    path,
    write(sheet, {
      step: Math.min(step, sheet.stepCount),
      showLabels: options['show-labels'] ?? false,
      palette,
      faults,
    }),
  );
  const remarks = [
    caseCount > 1 && `case ${shown.number} of ${caseCount}`,
    sheet.stepCount === 0 && 'the answer has no pieces',
  ];
  console.log([`Drew ${path}`, ...remarks.filter(Boolean)].join('; '));
  // Drawing a wrong answer is a success: the verdict's own exit code comes from check.
  return EXIT_CODES.accepted;
}
