import './bowler-page.css';
import { Fragment, type VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isUnnamed } from '../../game/unnamed.js';
import { ProfileDocument, type BowlerProfileFragment } from '../client/generated.js';
import { NO_SOCKET, useRights } from '../client/use-access.js';
import { useQuery } from '../client/use-query.js';
import { useSearch } from '../client/use-search.js';
import { useTick } from '../client/use-tick.js';
import { PastGameDialog } from '../forms/past-game-dialog.js';
import { RenameDialog } from '../forms/rename-dialog.js';
import { pageOfBowler } from '../scoreboard/bowler-link.js';
import { gamesIn } from '../scoreboard/words.js';
import { ChangeList } from '../ui/change-list.js';
import { Menu, TextField } from '../ui/fields.js';
import { Notice, OfflineBanner, Refusal } from '../ui/notices.js';
import { SignedIn } from '../ui/signed-in.js';
import { CountedGames, EveryGame } from './games.js';
import { Leaves } from './leaves.js';
import { Trend } from './trend.js';

/** A profile has no subscription, so the page asks again this often. */
const REFRESH_MS = 15_000;

export function BowlerPage({ name }: { name: string }): VNode {
  const [typed, setSearch] = useSearch(['tag', 'from', 'to', 'games', 'every']);
  // Another filter starts from the first page of games.
  const setFilter = (changes: Partial<typeof typed>): void =>
    setSearch({ ...changes, games: '', every: '' });
  const filter = { name, tag: typed.tag || null, from: typed.from || null, to: typed.to || null };
  const [open, setOpen] = useState<'game' | 'rename'>();
  const close = (): void => setOpen(undefined);
  const reasons = [useTick(REFRESH_MS), open];
  const { data, refusal, offline } = useQuery(ProfileDocument, filter, reasons);
  const access = useRights(NO_SOCKET);
  const canEdit = access?.actor === 'DESK' && !refusal && !isUnnamed(name);
  const profile = data?.profile;
  // Choosing one tag mustn't take the others off the menu.
  const tags = useRef(new Set(typed.tag ? [typed.tag] : [])).current;
  profile?.tags.forEach((tag) => tags.add(tag));

  return (
    <main class="bowler">
      <OfflineBanner live={{ offline }} />
      <div class="page">
        <header class="row">
          <h1 class="grow">
            <bdi>{profile?.name ?? name}</bdi>
          </h1>
          <a href="/">Desk</a>
          {canEdit && <button onClick={() => setOpen('game')}>Type in a game</button>}
          {canEdit && <button onClick={() => setOpen('rename')}>Rename or join</button>}
          <SignedIn access={access} />
        </header>
        <div class="fields" role="search">
          <TextField
            label="From"
            type="date"
            value={typed.from}
            onChange={(from) => setFilter({ from })}
          />
          <TextField label="To" type="date" value={typed.to} onChange={(to) => setFilter({ to })} />
          {tags.size > 0 && (
            <Menu
              label="Tag"
              chosen={typed.tag}
              options={[['', 'Any'], ...tags.entries()]}
              onChange={(tag) => setFilter({ tag })}
            />
          )}
        </div>
        <Refusal text={refusal} />
        {!profile && !refusal && <Notice title="Loading…" />}
        {profile?.games === 0 && <Notice title="No games to count" />}
        {profile && profile.games > 0 && <Figures profile={profile} />}
        {profile && (
          <Fragment key={JSON.stringify(filter)}>
            <CountedGames filter={filter} reasons={reasons} />
            <EveryGame filter={filter} reasons={reasons} />
          </Fragment>
        )}
      </div>
      {open === 'game' && <PastGameDialog name={profile?.name ?? name} onClose={close} />}
      {open === 'rename' && (
        <RenameDialog
          name={profile?.name ?? name}
          onDone={(newName) => location.replace(pageOfBowler(newName))}
          onClose={close}
        />
      )}
      <ChangeList />
    </main>
  );
}

function Figures({ profile }: { profile: BowlerProfileFragment }): VNode {
  const percent = (rate: number | null): string | null =>
    rate === null ? null : `${Math.round(rate * 100)}%`;
  return (
    <div class="halves">
      <section class="panel stack">
        <h2>Average</h2>
        <Tiles
          figures={{
            Average: profile.average?.toFixed(1),
            'High game': profile.highGame,
            'High series': profile.highSeries,
          }}
        />
        <Trend days={profile.days} />
        <p class="quiet">
          From {gamesIn(profile.games)}. A series is three games in a row on one day.
        </p>
      </section>
      <section class="panel stack">
        <h2>Strikes and spares</h2>
        {profile.gamesWithBalls > 0 && (
          <Tiles
            figures={{
              Strikes: percent(profile.strikeRate),
              Spares: percent(profile.spareRate),
              'Single pins made': percent(profile.singlePinSpareRate),
              'Splits left': percent(profile.splitRate),
              'Splits made': percent(profile.splitSpareRate),
              'First ball': profile.firstBallAverage?.toFixed(1),
            }}
          />
        )}
        <p class="quiet">
          {profile.gamesWithBalls > 0
            ? `From ${gamesIn(profile.gamesWithBalls)} entered ball by ball.`
            : 'These need games entered ball by ball, and so far there are only totals.'}
        </p>
      </section>
      <Leaves profile={profile} />
    </div>
  );
}

function Tiles({
  figures,
}: {
  figures: Record<string, string | number | null | undefined>;
}): VNode {
  return (
    <dl class="tiles">
      {Object.entries(figures).map(([name, value]) => (
        <div>
          <dt class="quiet">{name}</dt>
          <dd>{value ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}
