import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_GAMES, MAX_TEAM_SIZE } from '../../league/league.js';
import { usualRules } from '../../league/rules.js';
import type { LeagueRulesFragment, LeagueRulesInput } from '../client/generated.js';
import type { Fields } from '../ui/change-form.js';
import { NumberField, Tick } from '../ui/fields.js';
import { HandicapFields, NoTapField, rulesIn, USUAL_HANDICAP } from './rules-fields.js';

export type Rules = LeagueRulesFragment;

const USUAL = usualRules(4);

export const USUAL_RULES: Rules = {
  ...USUAL,
  points: { ...USUAL.points, absenteesFollowTeam: false },
  handicap: USUAL_HANDICAP,
};

interface Props {
  /** What the fields start as. */
  readonly rules: Rules;
  /** A match has begun, so the team size, the games in a match and the scoring can't change. */
  readonly begun?: boolean;
}

export function LeagueRulesFields({ rules, begun }: Props): VNode {
  const [hasHandicap, setHasHandicap] = useState(rules.handicap !== null);
  const [points, setPoints] = useState(rules.points);
  const pointsField = (
    label: string,
    name: Exclude<keyof Rules['points'], 'absenteesFollowTeam'>,
  ): VNode => (
    <NumberField
      label={label}
      name={name}
      usual={rules.points[name]}
      max={100}
      step="any"
      required
      onChange={(typed) => setPoints({ ...points, [name]: Number(typed) })}
    />
  );
  const countField = (
    label: string,
    name: 'teamSize' | 'gamesPerMatch' | 'gamesToEstablish' | 'blindPenalty' | 'vacancyScore',
    min: number,
    max: number,
  ): VNode => (
    <NumberField label={label} name={name} usual={rules[name]} min={min} max={max} required />
  );

  return (
    <>
      {begun ? (
        <p class="quiet">
          A match has begun, so the team size, the games in a match and the scoring are fixed. Other
          changes apply to the whole season, past weeks too.
        </p>
      ) : (
        <div class="fields">
          {countField('Bowlers a side', 'teamSize', 1, MAX_TEAM_SIZE)}
          {countField('Games in a match', 'gamesPerMatch', 1, MAX_GAMES)}
        </div>
      )}
      <div class="fields">
        {pointsField('Points for a game', 'teamGame')}
        {pointsField('Points for the series', 'teamSeries')}
      </div>
      <Tick
        label="Handicaps, from averages"
        usual={rules.handicap !== null}
        onChange={setHasHandicap}
      />
      {hasHandicap && <HandicapFields rule={rules.handicap} />}
      <details>
        <summary>More rules</summary>
        <div class="stack">
          <div class="fields">
            {pointsField('A bowler’s points for a game', 'bowlerGame')}
            {pointsField('A bowler’s points for the series', 'bowlerSeries')}
          </div>
          {/* Hidden and not removed, so that it stays ticked while the points are typed again. */}
          <div hidden={points.bowlerGame + points.bowlerSeries === 0}>
            <Tick
              label="When two absent or vacant bowlers meet, their points go to the team that wins"
              name="absenteesFollowTeam"
              usual={rules.points.absenteesFollowTeam}
            />
          </div>
          <div class="fields">
            {countField('Games to establish an average', 'gamesToEstablish', 0, 1000)}
            {countField('A blind scores average less', 'blindPenalty', 0, 300)}
            {countField('A vacancy scores', 'vacancyScore', 0, 300)}
          </div>
          {!begun && (
            <div class="fields">
              <Tick
                label="Current-frame scoring"
                name="currentFrame"
                usual={rules.scoring === 'CURRENT_FRAME'}
              />
              <NoTapField noTap={rules.noTap} />
            </div>
          )}
        </div>
      </details>
    </>
  );
}

/** `fixed` gives the rules that have no field once a match has begun. */
export function leagueRulesIn(fields: Fields, fixed?: Rules): LeagueRulesInput {
  const number = (name: string): number => Number(fields.text(name));
  const { handicap, noTap } = rulesIn(fields);
  return {
    teamSize: fixed?.teamSize ?? number('teamSize'),
    gamesPerMatch: fixed?.gamesPerMatch ?? number('gamesPerMatch'),
    scoring: fixed?.scoring ?? (fields.text('currentFrame') ? 'CURRENT_FRAME' : 'TRADITIONAL'),
    noTap: fixed ? fixed.noTap : noTap,
    handicap,
    gamesToEstablish: number('gamesToEstablish'),
    blindPenalty: number('blindPenalty'),
    vacancyScore: number('vacancyScore'),
    points: {
      teamGame: number('teamGame'),
      teamSeries: number('teamSeries'),
      bowlerGame: number('bowlerGame'),
      bowlerSeries: number('bowlerSeries'),
      absenteesFollowTeam: fields.text('absenteesFollowTeam') !== '',
    },
  };
}
