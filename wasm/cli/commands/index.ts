import type { Command } from '../command.js';
import { check } from './check.js';
import { draw } from './draw.js';
import { grade } from './grade.js';
import { solve } from './solve.js';

/** In the order of the help. */
export const COMMANDS = new Map<string, Command>(
  Object.entries({
    solve,
    check,
    draw,
    grade,
  }),
);
