/** What the page is of: the lane, id or name that is the second part of its address, as in /lane/7/console. */
export function subjectOfPage(): string {
  const segment = (location.pathname.split('/')[2] ?? '').replace(/[+&]/g, encodeURIComponent);
  // As a query is read, so that a stray % in a typed address does no harm.
  return new URLSearchParams(`subject=${segment}`).get('subject') ?? '';
}
