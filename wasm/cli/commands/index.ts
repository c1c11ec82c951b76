import type { Command } from '../command.js';
import { check } from './check.js';
import { draw } from './draw.js';
import { grade } from './grade.js';
import { mark } from './mark.js';
import { packageCommand } from './package.js';
import { checkPuzzle, countPuzzle, drawPuzzle, solvePuzzle } from './puzzle.js';
import { scorm } from './scorm.js';
import { solve } from './solve.js';
import { worksheet } from './worksheet.js';

/** In the order of the help. */
export const COMMANDS = new Map<string, Command>(
  Object.entries({
    solve: { ...solve, forPuzzle: solvePuzzle },
    check: { ...check, forPuzzle: checkPuzzle },
    draw: { ...draw, forPuzzle: drawPuzzle },
    count: countPuzzle,
    grade,
    package: packageCommand,
    scorm,
    worksheet,
    mark,
  }),
);
