import { readBakerSide } from '../../game/baker.js';
import type { Correction, Newcomer, NextGame, StartGame } from '../../game/commands.js';
import { readDate } from '../../game/date.js';
import type { BowlerChanges, GameChanges, Rules } from '../../game/events.js';
import { readLane } from '../../game/lanes.js';
import { readName, readTags, readTeamName } from '../../game/names.js';
import { MAX_BOWLERS } from '../../game/roster.js';
import { readLeave } from '../../rules/call.js';
import type { HandicapRule } from '../../rules/handicap.js';
import { checkLength } from '../../rules/notation.js';
import { badInput, inRange } from '../../rules/refusal.js';
import { repeatedIn } from '../../rules/repeated.js';
import { readVariant } from '../../rules/variant.js';
import { ifGiven } from '../arguments.js';
import type {
  BowlerInput,
  HandicapRuleInput,
  LeagueRulesInput,
  MutationCorrectFrameArgs,
  MutationNextGameArgs,
  MutationRecordGameArgs,
  MutationUpdateBowlerArgs,
  MutationUpdateGameArgs,
  RulesInput,
} from '../generated.js';

export function readRules(
  input: Pick<LeagueRulesInput, keyof RulesInput> | null | undefined,
): Rules {
  return { ...readVariant(input), handicap: ifGiven(input?.handicap, readHandicapRule) ?? null };
}

function readHandicapRule({ base, percent, max, negative }: HandicapRuleInput): HandicapRule {
  return {
    base: inRange('A handicap’s base', base, 0, 300),
    percent: inRange('A handicap’s percent', percent, 0, 100),
    ...(max != null && { max: inRange('A handicap’s max', max, 0, 300) }),
    ...(negative && { negative }),
  };
}

/** The second lane of a pair, if one is given. */
export function readPartner(lane: string | null, given?: string | null): string | undefined {
  const second = ifGiven(given, readLane);
  if (second === undefined || (lane !== null && lane !== second)) return second;
  throw badInput('A pair is two different lanes.');
}

export function readDestination(args: MutationNextGameArgs): Pick<NextGame, 'to' | 'toSecond'> {
  const to = ifGiven(args.toLane, readLane);
  return { to, toSecond: readPartner(to ?? null, args.toSecondLane) };
}

export function readNewGame(
  args: Pick<MutationRecordGameArgs, 'bowlers' | 'rules' | 'tags'>,
): Pick<StartGame, 'bowlers' | 'rules' | 'tags'> {
  const rules = readRules(args.rules);
  inRange('The number of bowlers', args.bowlers.length, 1, MAX_BOWLERS);
  const bowlers = args.bowlers
    .map(readNewcomer)
    .map((each) => (each.noTap === (rules.noTap ?? 10) ? { ...each, noTap: undefined } : each));
  return { rules, bowlers, tags: args.tags?.length ? readTags(args.tags) : undefined };
}

export function readGameChanges(args: MutationUpdateGameArgs): GameChanges {
  const { date, tags, voided, warmUp } = args;
  if ((date ?? tags ?? voided ?? warmUp) == null) {
    throw badInput('Say what to change: date, tags, voided or warmUp.');
  }
  return {
    ...(date != null && { date: readDate(date) }),
    ...(tags != null && { tags: readTags(tags) }),
    ...(voided != null && { voided }),
    ...(warmUp != null && { warmUp }),
  };
}

export function readNewcomer(input: BowlerInput): Newcomer {
  const { name, handicap, average, noTap, notation, score, team, role, baker } = input;
  return {
    name: readName(name),
    // Beside an average, even a handicap of 0 says something.
    handicap: handicap === 0 && average == null ? undefined : ifGiven(handicap, readHandicap),
    average: ifGiven(average, readAverage),
    noTap: ifGiven(noTap, readNoTap),
    notation: ifGiven(notation, checkLength),
    score: ifGiven(score, readScore),
    team: ifGiven(team, readTeamName),
    role: role === 'BOWLER' ? undefined : (role ?? undefined),
    baker: baker?.length ? readBakerSide(baker) : undefined,
  };
}

export function readChanges(args: MutationUpdateBowlerArgs): BowlerChanges {
  const { name, handicap, withdrawn, away, average, noTap, score, role, baker } = args;
  const changes = {
    ...(name != null && { name: readName(name) }),
    ...(handicap != null && { handicap: readHandicap(handicap) }),
    ...(withdrawn != null && { withdrawn }),
    ...(away != null && { away }),
    ...(average != null && { average: readAverage(average) }),
    ...(noTap != null && { noTap: readNoTap(noTap) === 10 ? null : noTap }),
    ...(score != null && { score: readScore(score) }),
    ...(role != null && { role }),
    ...(baker != null && { baker: readBakerSide(baker) }),
  };
  if (Object.keys(changes).length > 0) return changes;
  throw badInput('Say what to change about the bowler, such as name, handicap or withdrawn.');
}

export function readCorrection({ notation, standing }: MutationCorrectFrameArgs): Correction {
  if (notation != null && standing == null) return { notation: checkLength(notation) };
  if (standing != null && notation == null) return { standing: standing.map(readLeave) };
  throw badInput('Give the frame as exactly one of notation and standing.');
}

export function readOrder(numbers: readonly number[]): number[] {
  inRange('The number of bowlers', numbers.length, 1, MAX_BOWLERS);
  const twice = repeatedIn(numbers);
  if (twice !== undefined) throw badInput(`Bowler ${twice} is listed twice.`);
  return numbers.map(readBowlerNumber);
}

export function readHandicaps({
  handicaps,
  bowlerNumbers,
}: MutationNextGameArgs): number[] | undefined {
  if (!handicaps || handicaps.length === bowlerNumbers?.length) return handicaps?.map(readHandicap);
  throw badInput('Give one handicap for each of bowlerNumbers.');
}

export function readBowlerNumber(number: number): number {
  if (number < 1) throw badInput('Bowlers are numbered from 1.');
  return number;
}

export function readHandicap(handicap: number): number {
  return inRange('A handicap', handicap, -300, 300);
}

export function readAverage(average: number): number {
  return inRange('An average', average, 0, 300);
}

function readNoTap(noTap: number): number {
  return inRange('A bowler’s no-tap', noTap, 7, 10);
}

export function readScore(score: number): number {
  return inRange('A score', score, 0, 300);
}
