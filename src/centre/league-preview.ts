import pLimit from 'p-limit';
import type { LeagueCommand } from '../league/commands.js';
import { seasonIf } from '../league/preview.js';
import type { Season } from '../league/season.js';
import { permitLeagueChange } from './handlers/league.js';
import { workOutGradually } from './live-season.js';
import type { LookUps } from './look-ups.js';
import type { Author, Expected } from './request.js';

/** Previews take turns, since each holds a whole season in memory. */
const oneAtATime = pLimit(1);

/** The season as a change would leave it. It takes no lock, and is worked out between other work. */
export async function previewChange(
  command: LeagueCommand,
  author: Author,
  expected: Expected,
  lookUps: LookUps,
): Promise<Season> {
  const season = await lookUps.needSeason(command.leagueId);
  permitLeagueChange(command, season, author, expected);
  return oneAtATime(() => workOutGradually(seasonIf(season, command)));
}
