/**
 * Enter goes on to the next score, and so does Tab from a score. After the last comes the form's button.
 * Shift+Tab stops at every field, which is how the keyboard reaches a name, an average or a handicap.
 */
export function moveThroughScores(event: KeyboardEvent): void {
  const field = event.target as HTMLInputElement;
  const movesOn =
    event.key === 'Enter'
      ? field.matches('input')
      : event.key === 'Tab' && !event.shiftKey && field.matches('.score');
  if (!movesOn || event.isComposing) return;
  event.preventDefault();
  // The focus stays on a slip such as 1800, so that it is put right at once.
  if (!field.reportValidity()) return;
  const next = Array.from(field.form?.querySelectorAll<HTMLElement>('.score, .primary') ?? []).find(
    (stop) => field.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  next?.focus();
}

/** The arrows go up and down a column, as in a spreadsheet. Left to the browser, they would make 180 into 179. */
export function moveUpOrDown(event: KeyboardEvent): void {
  const field = event.target as HTMLInputElement;
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || field.type !== 'number' || !field.parentElement) return;
  event.preventDefault();
  const place = Array.from(field.parentElement.children).indexOf(field) + 1;
  const column = Array.from(
    field.form?.querySelectorAll<HTMLElement>(`.pins > input:nth-child(${place})`) ?? [],
  );
  column[column.indexOf(field) + step]?.focus();
}
