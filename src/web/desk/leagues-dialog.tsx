import type { VNode } from 'preact';
import { DeskLeaguesDocument } from '../client/generated.js';
import type { Access } from '../client/use-access.js';
import { errorOf, useQuery } from '../client/use-query.js';
import { Dialog } from '../ui/dialog.js';
import { Refusal } from '../ui/notices.js';
import { usePages } from '../ui/pages.js';
import { dayIn } from '../ui/text.js';

interface Props {
  readonly access?: Access;
  readonly onClose: () => void;
}

export function LeaguesDialog({ access, onClose }: Props): VNode {
  const { after, buttons } = usePages('leagues');
  const answer = useQuery(DeskLeaguesDocument, { after });
  const leagues = answer.data?.leagues;
  const isDesk = access?.actor === 'DESK';
  return (
    <Dialog title="Leagues" onClose={onClose}>
      <Refusal text={errorOf(answer)} />
      {leagues?.nodes.length === 0 && <p class="quiet">There are no leagues yet.</p>}
      <ul class="stack">
        {leagues?.nodes.map(({ id, name, firstDate, lastDate }) => (
          <li key={id} class="row">
            <p class="grow">
              <a href={`/league/${id}`}>
                <bdi>{name}</bdi>
              </a>
              <br />
              <small class="quiet">
                {dayIn(firstDate)} to {dayIn(lastDate)}
              </small>
            </p>
            {isDesk && <a href={`/league/${id}/secretary`}>Secretary</a>}
          </li>
        ))}
      </ul>
      <div class="row">
        {buttons(leagues?.pageInfo)}
        {isDesk && (
          <a class="button" href="/league/new">
            New league
          </a>
        )}
      </div>
    </Dialog>
  );
}
