import type { Host } from '../mode.js';
import type { Kit } from './kit.js';
import type { Workbench } from './workbench.js';

export type OpenWorkbench = (host: Host, kit: Kit) => Workbench;
/** The late script leaves its function on its own tag, so that there is no global. */
export type WorkbenchScript = HTMLScriptElement & { open?: OpenWorkbench };

// A module has no current script, and a classic script has no `import.meta`.
const OWN_ADDRESS = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src || import.meta.url;
const loaded = new Map<string, Promise<OpenWorkbench | undefined>>();

/** By a script tag, which needs no CORS, works from disk, and means nothing to a bundler. */
function load(folder: URL): Promise<OpenWorkbench | undefined> {
  const src = new URL('code.js', folder).href;
  const loading =
    loaded.get(src) ??
    new Promise((resolve) => {
      const script: WorkbenchScript = Object.assign(document.createElement('script'), { src });
      script.onload = script.onerror = () => {
        if (!script.open) loaded.delete(src);
        script.remove();
        resolve(script.open);
      };
      document.head.append(script);
    });
  loaded.set(src, loading);
  return loading;
}

/** Without `given`, it looks beside this script, as in dist/site and in dist, and then beside the page. */
export async function loadWorkbench(given: string | undefined): Promise<OpenWorkbench | undefined> {
  const page = document.baseURI;
  const own = OWN_ADDRESS || page;
  const places = given
    ? [[given.replace(/\/?$/, '/'), page]]
    : [
        ['python/', own],
        ['site/python/', own],
        ['python/', page],
      ];
  for (const [path = '', base] of places) {
    const open = URL.canParse(path, base) && (await load(new URL(path, base)));
    if (open) return open;
  }
  return undefined;
}
