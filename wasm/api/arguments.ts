import { FieldError } from './error.js';
import type { ErrorCode } from './types.js';

const LONGEST_SHOWN = 40;

/** Not `typeof value === 'object' && value !== null`, whose negation webpack's minifier gets wrong. */
export function isObject(value: unknown): value is object {
  return Object(value) === value && typeof value !== 'function';
}

/** A value as a message shows it, so that '2' and 2 look different. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    return `'${value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value}'`;
  }
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (!isObject(value)) return String(value);
  const type = typeName(value);
  const length = 'length' in value && typeof value.length === 'number' ? ` of length ${value.length}` : '';
  return `${/^[AEIO]/.test(type) ? 'an' : 'a'} ${type}${length}`;
}

/** Unlike instanceof, this also knows the arrays of another frame. */
export function typeName(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

export function refuse(name: string, rule: string, value: unknown, code: ErrorCode = 'bad-argument'): never {
  throw new FieldError(code, name, `must be ${rule}`, show(value));
}

function isWhole(value: unknown): value is number {
  return Number.isInteger(value);
}

export function whole(name: string, value: unknown, min: number, max: number): number {
  if (isWhole(value) && value >= min && value <= max) return value;
  return refuse(name, `a whole number from ${min} to ${max}`, value);
}

/** Like `whole`, but above its range it is `too-large`. */
export function size(name: string, value: unknown, min: number, max: number): number {
  if (isWhole(value) && value > max) refuse(name, `a whole number from ${min} to ${max}`, value, 'too-large');
  return whole(name, value, min, max);
}

export function coordinate(name: string, value: unknown, max: number, axis: 'rows' | 'columns'): number {
  if (value !== 0) return whole(name, value, 1, max);
  throw new FieldError('bad-argument', name, `must be a whole number from 1 to ${max}`, `0 (${axis} count from 1)`);
}

export function oneOf<T>(name: string, value: unknown, allowed: readonly T[]): T {
  if (allowed.includes(value as T)) return value as T;
  return refuse(name, `one of ${allowed.map(show).join(', ')}`, value);
}

export function flag(name: string, value: unknown): boolean | undefined {
  return value === undefined || typeof value === 'boolean' ? value : refuse(name, 'true or false', value);
}

export function record(name: string, value: unknown): Record<string, unknown> {
  if (!isObject(value) || Array.isArray(value)) refuse(name, 'an object', value);
  return value as Record<string, unknown>;
}

/** Holes in a sparse array come out as undefined. */
export function list(name: string, value: unknown, most: number): unknown[] {
  if (!Array.isArray(value)) refuse(name, 'an array', value);
  if (value.length > most) refuse(name, `an array of at most ${most} items`, value, 'too-large');
  return [...value];
}

/** Embind would coerce '2' to 2. The engine refuses NaN. */
export function numberOrNaN(value: unknown): number {
  return typeof value === 'number' ? value : Number.NaN;
}
