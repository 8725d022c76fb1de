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
  // A slip such as 1800 is easiest to put right while the eye is still on it.
  if (!field.reportValidity()) return;
  const next = Array.from(field.form?.querySelectorAll<HTMLElement>('.score, .primary') ?? []).find(
    (stop) => field.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  next?.focus();
}
