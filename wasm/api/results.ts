import type * as Engine from '#engine';
import type { Fault, FaultCode, Impossible, ImpossibleCode, Verdict } from './types.js';

// The engine's structs have every field. The public results leave out those that do not apply.

export function impossibleOf({ code, reason, cells }: Engine.Obstacle): Impossible<ImpossibleCode> {
  return { status: 'impossible', code: code as ImpossibleCode, reason, cells };
}

function faultOf({ code, message, cells, piece, line, case: number }: Engine.Fault): Fault<FaultCode> {
  return {
    code: code as FaultCode,
    message,
    cells,
    ...(piece !== '' && { piece }),
    ...(line > 0 && { line }),
    ...(number > 0 && { case: number }),
  };
}

export function verdictOf({ faults, omitted, notes, unreadable }: Engine.Verdict): Verdict<FaultCode> {
  const ok = faults.length === 0;
  const failure = unreadable ? 'unreadable' : 'wrong';
  return { ok, status: ok ? 'accepted' : failure, faults: faults.map(faultOf), omitted, notes };
}
