import { selection } from 'd3-selection';

// Stands in for d3-transition, which d3-zoom imports and which is 10 KB to download. The camera does its own easing,
// so there is never a transition to interrupt.

export function interrupt(): void {}

Object.assign(selection.prototype, {
  interrupt<T>(this: T): T {
    return this;
  },
});
