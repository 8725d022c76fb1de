import { searchFormOf } from '../game/names.js';

/** The headers for each meaning, with no spaces. Where a file has two, the earlier here is taken. */
const HEADERS = {
  name: 'bowler bowlername player playername name fullname',
  date: 'date gamedate datebowled dateplayed bowledon playedon datetime timestamp startedat day',
  score: 'score scratch scratchscore finalscore gamescore totalscore total',
  marks: 'marks notation rolls',
  tags: 'tags tag',
};

/** These mean something only in Pinfall's own CSV. */
const OWN_HEADERS = {
  gameId: 'gameid',
  status: 'status',
  withdrawn: 'withdrawn',
  role: 'role',
  rules: 'rules',
  handicap: 'handicap',
  baker: 'baker',
};
const OWN_SIGNS = ['gameid', 'notation', 'scorewithhandicap'];

const MAX_HEADERS = 300;

const GAME = /^(?:game|gm|g|score)(\d\d?)(?:score)?$/;
const FRAME = /^(?:frame|fr|f)?(\d\d?)$/;
const BALL = /^(?:frame|fr|f|score)?(\d\d?)(?:(?:ball|throw|roll|shot|[btr_])([123])|([abc]))$/;

const SERIES = /^(?:series|totals?|pins|pinfall|sum|score|scratch|scr)+$/;
/** Such as "Score (with handicap)", which is no score. */
const WITH_HANDICAP = /^(?!.*\b(?:no|not|without|w\/o|before|less|excl)).*\b(?:handicap|hdcp|hcp)/;

type Meaning = keyof typeof HEADERS | keyof typeof OWN_HEADERS;

/** Where each thing is in a row. */
export interface Columns extends Partial<Record<Meaning, number>> {
  /** A total for each game of a series. */
  readonly games: readonly number[];
  /** For each of the ten frames, its column, or with `byBall` one for each ball. Or none at all. */
  readonly frames: readonly (readonly number[])[];
  readonly byBall: boolean;
  /** What the row's games must add up to. */
  readonly series?: number;
}

/** What a row could mean as a header, likeliest first. None if it names no scores. */
export function layoutsOf(header: readonly string[]): Columns[] {
  const words = firstHeaders(header).map(wordOf);
  const hasOwnSigns = OWN_SIGNS.every((sign) => words.includes(sign));
  const named: Partial<Record<string, number>> = {};
  for (const [meaning, spellings] of Object.entries({
    ...HEADERS,
    ...(hasOwnSigns && OWN_HEADERS),
  })) {
    const word = spellings.split(' ').find((each) => words.includes(each));
    if (word) named[meaning] = words.indexOf(word);
  }

  const cards = [FRAME, BALL].flatMap((pattern) => {
    const frames = byFrame(numbered(words, pattern));
    const byBall = pattern === BALL;
    return frames.length > 0 ? { ...named, marks: undefined, games: [], frames, byBall } : [];
  });
  if (cards.length > 0) return cards;
  const games = named.marks === undefined ? numbered(words, GAME).map(({ column }) => column) : [];
  // Beside numbered games, a total is the series'.
  const columns = { ...named, games, frames: [], byBall: false };
  if (games.length > 0) return [{ ...columns, score: undefined }];
  return (named.marks ?? named.score) === undefined ? [] : [columns];
}

/** The columns that each hold a game's total. */
export function totalsOf({ games, score }: Columns): readonly number[] {
  return score === undefined ? games : [score];
}

/** The columns that may hold the sum of a row's games, and whether each says that it is scratch. */
export function seriesCandidatesIn(
  header: readonly string[],
): { column: number; isScratch: boolean }[] {
  return firstHeaders(header).flatMap((text, column) =>
    SERIES.test(
      text
        .slice(0, 50)
        .toLowerCase()
        .replace(/[^a-z]/g, ''),
    )
      ? { column, isScratch: /scr/i.test(text) }
      : [],
  );
}

/** The first column whose header matches, for one such as a game's number that holds no score. */
export function columnHeaded(header: readonly string[], word: RegExp): number | undefined {
  const column = firstHeaders(header).findIndex((text) => word.test(wordOf(text)));
  return column < 0 ? undefined : column;
}

/** Pinfall's own CSV is believed, where a person's file is doubted. */
export function isPinfallsCsv({ gameId }: Columns): boolean {
  return gameId !== undefined;
}

/** Each meaning that has columns, with those columns. */
export function columnsByMeaning(columns: Columns): [string, number[]][] {
  const { games, frames, byBall, series, ...named } = columns;
  const all: [string, number[]][] = [
    ...Object.entries(named).map(([meaning, column]): [string, number[]] => [
      meaning === 'gameId' ? 'game’s id' : meaning,
      column === undefined ? [] : [column],
    ]),
    ['games', [...games]],
    [byBall ? 'balls' : 'frames', frames.flat()],
  ];
  return all.filter(([, each]) => each.length > 0);
}

/** A header that is taken, and that the row has twice. */
export function doubledIn(header: readonly string[], columns: Columns): string | undefined {
  const words = firstHeaders(header).map(wordOf);
  const taken = columnsByMeaning(columns).flatMap(([, each]) => each);
  const doubled = words.findIndex(
    (word, column) => taken.includes(column) && words.includes(word, column + 1),
  );
  return header[doubled];
}

/** A sheet can have 16,384 columns, and reading so many headers would hold up every ball. */
function firstHeaders(header: readonly string[]): readonly string[] {
  return header.slice(0, MAX_HEADERS);
}

/** A header with no case, spaces or punctuation, such as "frame1_2" for "Frame 1-2". */
function wordOf(header: string): string {
  return searchFormOf(header.slice(0, 50))
    .toLowerCase()
    .replace(/\(.*\)/, (aside) => (/\d/.test(aside) || WITH_HANDICAP.test(aside) ? aside : ''))
    .split(/(?<=\d)[\W_]+(?=\d)/)
    .map((part) => part.replace(/[^\p{L}\d]/gu, ''))
    .join('_');
}

interface Numbered {
  readonly column: number;
  readonly number: number;
  readonly ball: string;
}

function numbered(words: readonly string[], pattern: RegExp): Numbered[] {
  return words
    .flatMap((word, column) => {
      const [, number, digit, letter] = pattern.exec(word) ?? [];
      return number ? { column, number: Number(number), ball: digit ?? letter ?? '' } : [];
    })
    .sort((a, b) => a.number - b.number || a.ball.localeCompare(b.ball));
}

function byFrame(found: readonly Numbered[]): number[][] {
  // Some keep the tenth's bonus balls as frames 11 and 12.
  const frames = Array.from({ length: 10 }, (_, index) =>
    found.filter(({ number }) => Math.min(number, 10) === index + 1).map(({ column }) => column),
  );
  return frames.every((columns) => columns.length > 0) ? frames : [];
}
