import type { Fault, Verdict } from './types.js';

// The wording that the command line and the page share.

export const HEADLINES: Record<Verdict['status'], string> = {
  accepted: 'Accepted',
  wrong: 'Wrong answer',
  unreadable: 'Unreadable output',
};

/** "case 2, line 5", or nothing. */
export function faultPlace(fault: Fault): string {
  return [fault.case && `case ${fault.case}`, fault.line && `line ${fault.line}`].filter(Boolean).join(', ');
}
