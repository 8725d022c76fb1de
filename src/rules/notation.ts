import { judge, plainMarks, readCall } from './call.js';
import { nextBall, withBall, type Card, type NextBall } from './card.js';
import type { Delivery } from './rack.js';
import { Refusal } from './refusal.js';
import type { Variant } from './variant.js';

const MAX_LENGTH = 500;

const WORD = /[^\s,;"'“”‘’]+/g;
const BRACKETED = /^(?:\[(.*)\]|\{(.*)\}|\((?!\d+\))(.*)\))[\s,;]*$/s;
const MARK = 'strike|spare|miss|gutter|foul|[xfg/\\d-]';
const FLAGGED = '\\(\\d\\)|s\\d|\\*(?:10|[xfg/\\d-])';
const ONE_BALL = new RegExp(`^(?:10\\*?|${FLAGGED}|\\ds|[xfg/\\d-]\\*|${MARK})$`);
// An S or a star between two digits belongs to the one that opens a rack: 7S2 against 72S8.
const FIRST_BALL = new RegExp(`^(?:(${FLAGGED}|\\d[s*](?![tp])|[xfg/-]\\*(?!\\d))|${MARK})`);
const SECOND_BALL = new RegExp(`^(?:(${FLAGGED}|\\ds(?![tp\\d])|[xfg/\\d-]\\*(?!\\d))|${MARK})`);
const SPLIT_FLAG = /[()s*]/g;

/** Told of a split that is flagged where none can be. With one, the flag is dropped and not refused. */
export type OnFalseSplit = (refusal: Refusal) => void;

export function checkLength(notation: string): string {
  if (notation.length <= MAX_LENGTH) return notation;
  throw new Refusal('LIMIT_EXCEEDED', `Marks can be at most ${MAX_LENGTH} characters long.`);
}

/** Reads a whole game, or the start of one, as people write it. */
export function readCard(notation: string, variant: Variant, onFalseSplit?: OnFalseSplit): Card {
  return new Reader(variant, 1, 10, onFalseSplit).read(notation);
}

/** Reads one frame, which may be unfinished or empty. */
export function readFrame(
  notation: string,
  frame: number,
  variant: Variant,
  onFalseSplit?: OnFalseSplit,
): readonly Delivery[] {
  return new Reader(variant, frame, frame, onFalseSplit).read(notation)[frame - 1] ?? [];
}

export function badFrame(frame: number, reason: string): Refusal {
  return new Refusal('INVALID_NOTATION', `Frame ${frame}: ${reason}`);
}

export function lacksABall(frame: number): Refusal {
  return badFrame(frame, 'It lacks a ball. Write - for a miss.');
}

/** Bowls typed marks onto a card, from frame `first` to no further than frame `last`. */
class Reader {
  private card: Card;

  constructor(
    private readonly variant: Variant,
    private readonly first: number,
    private readonly last: number,
    private readonly onFalseSplit?: OnFalseSplit,
  ) {
    // Any complete frames will do to bring the next ball to `first`.
    this.card = Array.from({ length: first - 1 }, () => [{ pins: 10 }]);
  }

  read(notation: string): Card {
    const text = plainMarks(checkLength(notation)).replace(BRACKETED, '$1$2$3');
    const words = wordsIn(text);
    if (text.includes('|')) this.readBars(text);
    else if (words.length > 1 && words.every((word) => ONE_BALL.test(word))) this.readList(words);
    else this.readFramesOrBlameList(words);
    return this.card;
  }

  /** One slip in a list of balls makes it look like frames, whose refusal would name the wrong place. */
  private readFramesOrBlameList(words: string[]): void {
    const start = this.card;
    try {
      this.readWords(words);
    } catch (error) {
      if (!isMostlyBalls(words)) throw error;
      this.card = start;
      this.readList(words);
      throw error;
    }
  }

  private readList(words: string[]): void {
    for (const word of words) {
      const next = this.next(this.last);
      if (!ONE_BALL.test(word)) {
        throw badFrame(
          next.frame,
          `“${word.slice(0, 20)}” isn’t one ball, as the others in the list are.`,
        );
      }
      if (word.includes('10')) this.bowl('10', word !== '10', next);
      else this.readWord(word, this.last);
    }
  }

  private readWords(words: string[]): void {
    for (const word of words) {
      if (this.card.length < 10) this.endFrame();
      this.readWord(word, this.last);
    }
  }

  private readBars(text: string): void {
    const cells = text.split('|').map(wordsIn);
    if (cells[0]?.length === 0) cells.shift();
    while (cells[cells.length - 1]?.length === 0) cells.pop();
    // A double bar sets off the tenth's bonus balls: X||81.
    const tenth = 10 - this.first;
    if (cells[tenth + 1]?.length === 0) {
      cells.splice(tenth, 3, cells.slice(tenth, tenth + 3).flat());
    }

    cells.forEach((words, index) => {
      this.endFrame();
      const { frame } = this.next(this.last);
      if (words.length === 0) throw badFrame(frame, 'It has no marks between its bars.');
      for (const word of words) this.readWord(word, this.first + index);
    });
  }

  private readWord(word: string, lastFrame: number): void {
    let rest = word;
    while (rest) {
      const next = this.next(lastFrame);
      const [ball, split] = (next.rack.fresh ? FIRST_BALL : SECOND_BALL).exec(rest) ?? [];
      if (!ball) {
        throw badFrame(next.frame, `Can’t read “${rest.slice(0, 20)}”. Use X, /, -, F and digits.`);
      }
      if (/^[s*]?10/.test(rest)) {
        throw badFrame(
          next.frame,
          '“10” is ambiguous. Write X or / for ten pins, 1- for a one and a miss.',
        );
      }
      this.bowl(split?.replace(SPLIT_FLAG, '') ?? ball, split !== undefined, next);
      rest = rest.slice(ball.length);
    }
  }

  private bowl(mark: string, split: boolean, next: NextBall): void {
    const { frame, rack } = next;
    try {
      this.card = withBall(this.card, frame, judge(readCall({ mark, split }), rack, this.variant));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!split || !this.onFalseSplit) throw badFrame(frame, error.message);
      this.bowl(mark, false, next);
      this.onFalseSplit(badFrame(frame, error.message));
    }
  }

  private next(lastFrame: number): NextBall {
    const next = nextBall(this.card, this.variant);
    if (next && next.frame <= lastFrame) return next;
    throw badFrame(lastFrame, 'It is complete, but more marks follow.');
  }

  private endFrame(): void {
    const next = nextBall(this.card, this.variant);
    if (next && next.ball > 1) throw lacksABall(next.frame);
  }
}

function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** A strike is both a ball and a frame, so it tells nothing. */
function isMostlyBalls(words: string[]): boolean {
  const telling = words.filter((word) => word !== 'x' && word !== 'strike');
  const balls = telling.filter((word) => ONE_BALL.test(word));
  return words.length > 1 && balls.length > telling.length / 2;
}
