import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Refusal as Turndown } from '../../rules/refusal.js';
import { submit } from '../client/changes.js';
import type { OutlookFragment } from '../client/generated.js';
import type { Operation } from '../client/request.js';
import { useQuery } from '../client/use-query.js';
import { ChangeForm, fieldsOf, type Fields } from '../ui/change-form.js';
import { Refusal } from '../ui/notices.js';
import { Differences, doubtAbout } from './differences.js';
import type { League } from './league.js';

/** So that a name isn't previewed letter by letter. */
const PAUSE_MS = 250;

/** What the form adds to every change's variables. */
interface Common {
  readonly leagueId: string | number;
  readonly preview: boolean;
  readonly expectedVersion?: number | null;
  readonly requestId?: unknown;
}

/** A league's mutation, under the alias `change`, with the fragment `Previewed`. */
interface Answer {
  readonly change: { readonly league?: OutlookFragment };
}

interface Props<Data, Variables> {
  readonly league: League;
  readonly operation: Operation<Data, Variables>;
  /** What the fields ask for, or null while they ask for nothing. It may throw a refusal. */
  readonly asks: (fields: Fields) => Omit<Variables, keyof Common> | null;
  readonly action: string;
  /** The change, as the page's list names it. */
  readonly what: string;
  readonly replaces?: string;
  readonly onDone: () => void;
  readonly children?: ComponentChildren;
}

/** A form for a change to the league. The server says what the change would do, and only then can it be made. */
export function PreviewedForm<Data extends Answer, Variables extends Common>(
  props: Props<Data, Variables>,
): VNode {
  const { league, operation, asks, action, what, replaces, onDone, children } = props;
  const box = useRef<HTMLDivElement>(null);
  const [asked, setAsked] = useState('null');
  const [fault, setFault] = useState<string>();
  const [settled, settle] = useState(asked);
  const variablesFor = (json: string, preview: boolean): Variables =>
    ({
      ...(JSON.parse(json) as object),
      leagueId: league.id,
      expectedVersion: preview ? null : league.version,
      preview,
    }) as Variables;

  function read(): void {
    const form = box.current?.closest('form');
    try {
      setAsked(JSON.stringify(form && !form.matches(':invalid') ? asks(fieldsOf(form)) : null));
      setFault(undefined);
    } catch (error) {
      if (!(error instanceof Turndown)) throw error;
      setAsked('null');
      setFault(error.message);
    }
  }
  useLayoutEffect(read);
  useEffect(() => {
    const timer = window.setTimeout(() => settle(asked), PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [asked]);

  const variables = settled === 'null' ? null : variablesFor(settled, true);
  const answer = useQuery(operation, variables, [league.standings]);
  const isAnswered = asked === settled && answer.isLatest;
  const after = isAnswered ? answer.data?.change.league : undefined;
  const waiting = answer.offline
    ? 'Waiting for the server…'
    : 'Working out what this would change…';

  return (
    <ChangeForm
      action={action}
      replaces={replaces}
      isReady={!!after}
      doubt={() => after && doubtAbout(league, after)}
      onSubmit={() => submit(what, operation, variablesFor(asked, false))}
      onDone={onDone}
    >
      <div ref={box} class="stack" onInput={read} onChange={read}>
        {children}
      </div>
      <section class="differences" aria-label="What will change" aria-live="polite" tabIndex={0}>
        {after && <Differences before={league} after={after} />}
        {asked === 'null' && !fault && (
          <p class="quiet">Fill this in to see what it would change.</p>
        )}
        {asked !== 'null' && !isAnswered && <p class="quiet">{waiting}</p>}
        <Refusal text={fault ?? (isAnswered ? answer.refusal : undefined)} />
      </section>
    </ChangeForm>
  );
}
