import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Refusal as RefusalError } from '../../rules/refusal.js';
import { submit } from '../client/changes.js';
import type { ComparedLeagueFragment } from '../client/generated.js';
import type { Operation } from '../client/request.js';
import { useQuery } from '../client/use-query.js';
import { ChangeForm, fieldsOf, type Fields } from '../ui/change-form.js';
import { Refusal } from '../ui/notices.js';
import { Differences, doubtAboutChange } from './differences.js';
import type { League } from './league.js';

/** A preview waits for a pause in typing, so that a name isn't previewed letter by letter. */
const TYPING_PAUSE_MS = 250;

/** What the form adds to every change's variables. */
interface CommonVariables {
  readonly leagueId: string | number;
  readonly preview: boolean;
  readonly expectedVersion?: number | null;
  readonly requestId?: unknown;
}

/** A league's mutation, under the alias `change`, with the fragment `Previewed`. */
interface Answer {
  readonly change: { readonly league?: ComparedLeagueFragment };
}

interface Props<Data, Variables> {
  readonly league: League;
  readonly operation: Operation<Data, Variables>;
  /** The mutation's variables, or null while there is nothing to change. It may throw a refusal. */
  readonly variablesFrom: (fields: Fields) => Omit<Variables, keyof CommonVariables> | null;
  readonly action: string;
  /** The change, as the page's list names it. */
  readonly what: string;
  readonly replaces?: string;
  readonly onDone: () => void;
  readonly children?: ComponentChildren;
}

/** A form for a change to the league. The server says what the change would do, and only then can it be made. */
export function PreviewedForm<Data extends Answer, Variables extends CommonVariables>(
  props: Props<Data, Variables>,
): VNode {
  const { league, operation, variablesFrom, action, what, replaces, onDone, children } = props;
  const box = useRef<HTMLDivElement>(null);
  // The variables are held as JSON, so that reading the same ones again changes no state.
  const [typedJson, setTypedJson] = useState('null');
  const [mistake, setMistake] = useState<string>();
  const [previewedJson, setPreviewedJson] = useState(typedJson);
  const variablesFor = (json: string, preview: boolean): Variables =>
    ({
      ...(JSON.parse(json) as object),
      leagueId: league.id,
      expectedVersion: preview ? null : league.version,
      preview,
    }) as Variables;

  function readFields(): void {
    const form = box.current?.closest('form');
    try {
      setTypedJson(
        JSON.stringify(form && !form.matches(':invalid') ? variablesFrom(fieldsOf(form)) : null),
      );
      setMistake(undefined);
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      setTypedJson('null');
      setMistake(error.message);
    }
  }
  useLayoutEffect(readFields);
  useEffect(() => {
    const timer = window.setTimeout(() => setPreviewedJson(typedJson), TYPING_PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [typedJson]);

  const variables = previewedJson === 'null' ? null : variablesFor(previewedJson, true);
  const answer = useQuery(operation, variables, [league.standings]);
  const isAnswered = typedJson === previewedJson && answer.isLatest;
  const after = isAnswered ? answer.data?.change.league : undefined;
  const waiting = answer.offline
    ? 'Waiting for the server…'
    : 'Working out what this would change…';

  return (
    <ChangeForm
      action={action}
      replaces={replaces}
      isReady={!!after}
      doubt={() => after && doubtAboutChange(league, after)}
      onSubmit={() => submit(what, operation, variablesFor(typedJson, false))}
      onDone={onDone}
    >
      <div ref={box} class="stack" onInput={readFields} onChange={readFields}>
        {children}
      </div>
      <section class="differences" aria-label="What will change" aria-live="polite" tabIndex={0}>
        {after && <Differences before={league} after={after} />}
        {typedJson === 'null' && !mistake && (
          <p class="quiet">Fill this in to see what it would change.</p>
        )}
        {typedJson !== 'null' && !isAnswered && <p class="quiet">{waiting}</p>}
        <Refusal text={mistake ?? (isAnswered ? answer.refusal : undefined)} />
      </section>
    </ChangeForm>
  );
}
