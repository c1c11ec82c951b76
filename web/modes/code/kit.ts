import { batch, signal } from '@preact/signals-core';
import { editBoard, replace, seek } from '../../state/actions.js';
import { holeTool } from '../parts/hole-tool.js';
import { problemFields } from '../parts/problem-form.js';

/**
 * What the script that is loaded late must borrow from the element's own, because a copy would not be followed by
 * the element's signals. It bundles everything else for itself.
 */
export const KIT = { signal, batch, editBoard, replace, seek, holeTool, problemFields };
export type Kit = typeof KIT;
