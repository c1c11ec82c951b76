import type { Area, Cell, Palette, Sheet } from '#wasm';

export type Mark =
  /** `ghost` and `misfit` preview a piece; `taken` is a cell that a call treats as its pillar. */
  | { style: 'fault' | 'accent' | 'shade' | 'ghost' | 'misfit' | 'taken' | 'cursor'; cells: readonly Cell[] }
  /** `quarters` is a frame with a cross in it. */
  | { style: 'frame' | 'quarters'; area: Area };

export interface Scene {
  sheet: Sheet;
  step: number;
  /** How far the latest piece has eased into place, from 0 to 1. */
  arrival: number;
  palette: Palette;
  showLabels: boolean;
  marks: readonly Mark[];
  /** Everything outside it is dimmed. */
  spotlight?: Area;
}

/** Any CSS colours. */
export interface Theme {
  floor: string;
  grid: string;
  ink: string;
  accent: string;
  fault: string;
  dark: boolean;
  /** The reader's system chooses the colours, so pieces are outlines only. */
  forced: boolean;
}
