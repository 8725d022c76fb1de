import { dayIn, type Order } from './dates.js';
import { choiceNeeded } from './choice-needed.js';

const OTHER = { 'day-first': 'month-first', 'month-first': 'day-first' } as const;

/** How nearly some days are in order, whether oldest or latest first. */
class Run {
  #last = '';
  #ups = 0;
  #downs = 0;

  add(day: string): void {
    if (this.#last && day > this.#last) this.#ups++;
    if (day < this.#last) this.#downs++;
    this.#last = day;
  }

  get breaks(): number {
    return Math.min(this.#ups, this.#downs);
  }
}

/** What a file's dates show of the order of day and month. */
export class OrderOfDates {
  readonly #first: Partial<Record<Order | 'either', string>> = {};
  readonly #counts = { 'day-first': 0, 'month-first': 0, either: 0 };
  /** The dates that could be either way round, as read each way. */
  readonly #ambiguous = { 'day-first': new Run(), 'month-first': new Run() };
  /** The same, with the dates that can be read only one way among them. */
  readonly #all = { 'day-first': new Run(), 'month-first': new Run() };
  /** Counts, by day of the month, the dates written as 2025-03-04, as a workbook's real dates are. */
  readonly #plain = { upTo12: 0, over12: 0 };
  #last = '';

  see(cell: string, place: string): void {
    const [, day] = /^\d{4}-\d\d-(\d\d)$/.exec(cell) ?? [];
    if (day) this.#plain[Number(day) > 12 ? 'over12' : 'upTo12']++;
    if (cell === this.#last || !/(?<!\d)\d\d?\W+\d\d?\W+\d/.test(cell.slice(0, 60))) return;
    this.#last = cell;
    const [dayFirst, monthFirst] = [dayIn(cell, 'day-first'), dayIn(cell, 'month-first')];
    if (dayFirst === monthFirst) return;
    const shows = !monthFirst ? 'day-first' : !dayFirst ? 'month-first' : 'either';
    this.#first[shows] ??= `${place} has “${cell}”`;
    this.#counts[shows]++;
    for (const runs of shows === 'either' ? [this.#ambiguous, this.#all] : [this.#all]) {
      runs['day-first'].add(dayFirst ?? monthFirst ?? '');
      runs['month-first'].add(monthFirst ?? dayFirst ?? '');
    }
  }

  /** A spreadsheet that expects the other order leaves 18/3 as text, and takes 4/3 for the wrong day. */
  get warnings(): string[] {
    const asText = this.#first['day-first'] ?? this.#first['month-first'];
    const { upTo12, over12 } = this.#plain;
    if (!asText || this.#counts.either > 0 || over12 > 0 || upTo12 === 0) return [];
    return [
      `${asText} as text, and no real date is past the 12th. Check that the spreadsheet hasn’t swapped their days and months.`,
    ];
  }

  /** The order that the dates show, or null if no date depends on it. Refuses a file that leaves it in doubt. */
  settle(): Order | null {
    const { 'day-first': day, 'month-first': month, either } = this.#first;
    if (day && month) {
      throw choiceNeeded('order', `${day}, with the day first. ${month}, with the month first.`);
    }
    if (day || month) return this.#unlessASlip(day ? 'day-first' : 'month-first');
    if (!either) return null;
    throw choiceNeeded(
      'order',
      `${either}, and no date shows whether the day or the month is first.`,
    );
  }

  /** One slip of the finger must not turn every other date round. */
  #unlessASlip(order: Order): Order {
    const other = OTHER[order];
    const areFew = this.#counts[order] < this.#counts.either;
    const isBetter = [this.#ambiguous, this.#all].some(
      (runs) => 2 * runs[other].breaks < runs[order].breaks,
    );
    if (!areFew || !isBetter) return order;
    const doubt = `but the other dates are in order only when read ${other}`;
    throw choiceNeeded('order', `${this.#first[order]}, which is ${order}, ${doubt}.`);
  }
}
