import type { WorkbenchScript } from './loader.js';
import { Python } from './python/python.js';
import { Workbench } from './workbench.js';

// The entry of python/code.js. See loader.ts.

const script = document.currentScript as WorkbenchScript;
const python = new Python(new URL('.', script.src).href);
script.open = (host, kit) => new Workbench(host, kit, python);
