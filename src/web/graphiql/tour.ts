import { Button, useGraphiQL, useGraphiQLActions, useGraphiQLPluginContext } from '@graphiql/react';
import { createElement, useEffect, type ReactNode } from 'react';
import tour from './tour.graphql?raw';

interface Started {
  readonly data?: { readonly startGame?: { readonly scoreboard?: { readonly gameId?: string } } };
}

/** A button that opens the tour in a new tab, so never over the visitor's own work. */
export function Tour(): ReactNode {
  const actions = useGraphiQLActions();
  const queryEditor = useGraphiQL((state) => state.queryEditor);
  const responseEditor = useGraphiQL((state) => state.responseEditor);
  // At GraphiQL's own size, a score sheet wraps.
  useEffect(() => responseEditor?.updateOptions({ fontSize: 13 }), [responseEditor]);
  // Otherwise a pasted line that is long scrolls every name out of view.
  useEffect(() => queryEditor?.updateOptions({ wordWrap: 'on' }), [queryEditor]);
  useStartedGame();

  function open(): void {
    actions.addTab();
    queryEditor?.setValue(tour);
  }
  return createElement(Button, { onClick: open }, 'Tour');
}

/** Puts the id of the game that Start makes into Variables, for the tour's other steps. GraphiQL stores Variables, so a second window has it too. */
function useStartedGame(): void {
  const { transport } = useGraphiQLPluginContext();
  const editor = useGraphiQL((state) => state.variableEditor);
  const operation = useGraphiQL((state) => state.executingOperation);
  // A visitor's own Start may have variables, which must not be lost.
  const isStart = operation?.name?.value === 'Start' && !operation.variableDefinitions?.length;

  useEffect(() => {
    return transport?.onResponse(({ body }) => {
      const gameId = (body as Started).data?.startGame?.scoreboard?.gameId;
      if (isStart && gameId) editor?.setValue(JSON.stringify({ gameId }, null, 2));
    });
  }, [transport, editor, isStart]);
}
