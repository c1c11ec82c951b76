/** One line that is rewritten on a terminal. Elsewhere, only a `milestone` is printed. */
export function showProgress(text: string, milestone: boolean): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
  else if (milestone) console.error(text);
}

export function clearProgress(): void {
  showProgress('', false);
}
