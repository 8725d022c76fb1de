import type { LeagueCommand } from '../league/commands.js';
import { seasonIf } from '../league/preview.js';
import type { Season } from '../league/season.js';
import { admitted } from './handlers/league.js';
import { madeReady } from './live-season.js';
import type { LookUps } from './look-ups.js';
import type { Author, Expected } from './request.js';

/** The season as a change would leave it. It takes no lock, and is worked out between other work. */
export async function previewChange(
  command: LeagueCommand,
  author: Author,
  expected: Expected,
  lookUps: LookUps,
): Promise<Season> {
  const season = await lookUps.needSeason(command.leagueId);
  return madeReady(seasonIf(season, admitted(command, season, author, expected)));
}
