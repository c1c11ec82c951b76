/** Text that stays text in HTML and XML, between tags or in a quoted attribute. */
export function escaped(text: string): string {
  return text
    .replace(/(?!\n)[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[<>&"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}
