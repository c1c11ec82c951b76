import text from './code.css' with { type: 'text' };

let sheet: CSSStyleSheet | undefined;

/** Code's styles come with its script, and join those of the board that holds `node`. */
export function adoptStyles(node: Node): void {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
  }
  const root = node.getRootNode() as ShadowRoot;
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
