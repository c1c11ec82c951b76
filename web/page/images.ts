import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Limits } from '#wasm';
import { PAPER } from '#wasm';
import { paint } from '../draw/paint.js';
import type { Scene, Theme } from '../draw/scene.js';
import { clamp, type View } from '../draw/view.js';

const PRINT: Theme = { ...PAPER, dark: false, forced: false };
const PNG_SIDE = 800;
const GIF_SIDE = 480;
const MOST_FRAMES = 90;
const FRAME_MS = 60;
const LAST_FRAME_MS = 2000;
/** The palette's last colour means "as in the frame before". */
const UNCHANGED = 255;

/** A canvas in the board's proportions, within reason, whose longer side is `side` CSS pixels. */
function canvasFor({ sheet: { board } }: Scene, side: number, ratio: number): CanvasRenderingContext2D {
  const aspect = clamp(board.cols / board.rows, 1 / 8, 8);
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(side * Math.min(aspect, 1) * ratio);
  canvas.height = Math.round((side / Math.max(aspect, 1)) * ratio);
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export function makePng(scene: Scene, view: View): Promise<Blob> {
  const context = canvasFor(scene, PNG_SIDE, 2);
  paint(context, { ...scene, arrival: 1 }, view, PRINT, 2);
  return new Promise((resolve) => context.canvas.toBlob((blob) => resolve(blob as Blob)));
}

/** On a small board each piece has a few frames to ease in; on a large one each frame has many pieces. */
function momentsUpTo(last: number): Pick<Scene, 'step' | 'arrival'>[] {
  const perPiece = clamp(Math.floor(MOST_FRAMES / Math.max(last, 1)), 1, 6);
  const steps = Math.min(last, MOST_FRAMES);
  const moments = Array.from({ length: steps * perPiece }, (_, i) => ({
    step: Math.round(((Math.floor(i / perPiece) + 1) / steps) * last),
    arrival: Math.min(((i % perPiece) + 1) / Math.min(perPiece, 3), 1),
  }));
  return [{ step: 0, arrival: 1 }, ...moments];
}

/** The animation from the empty board up to the scene's step. */
export async function makeGif(scene: Scene, view: View, { signal, onProgress }: Limits): Promise<Blob> {
  const began = performance.now();
  const context = canvasFor(scene, GIF_SIDE, 1);
  const { width, height } = context.canvas;
  const pixelsAt = (moment: Partial<Scene>): Uint8ClampedArray => {
    paint(context, { ...scene, ...moment }, view, PRINT, 1);
    context.save();
    context.globalCompositeOperation = 'destination-over';
    context.fillStyle = '#ffffff';
    context.fillRect(0, 0, width, height);
    context.restore();
    return context.getImageData(0, 0, width, height).data;
  };
  const moments = momentsUpTo(scene.step);
  const samples = new Uint8ClampedArray(2 * width * height * 4);
  samples.set(pixelsAt({ step: 0 }));
  samples.set(pixelsAt({ arrival: 1 }), samples.length / 2);
  const palette = quantize(samples, UNCHANGED);
  const padded = Array.from({ length: UNCHANGED + 1 }, (_, i) => palette[i] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  let previous: Uint8Array | undefined;
  for (const [i, moment] of moments.entries()) {
    const isLast = i === moments.length - 1;
    const indices = applyPalette(pixelsAt({ ...moment, marks: isLast ? scene.marks : [] }), palette);
    gif.writeFrame(
      indices.map((index, at) => (index === previous?.[at] ? UNCHANGED : index)),
      width,
      height,
      {
        palette: previous ? undefined : padded,
        delay: isLast ? LAST_FRAME_MS : FRAME_MS,
        transparent: previous !== undefined,
        transparentIndex: UNCHANGED,
        dispose: 1,
      },
    );
    previous = indices;
    onProgress?.({ elapsedMs: performance.now() - began, fraction: i / moments.length });
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
