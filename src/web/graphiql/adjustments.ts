import { useGraphiQL, useGraphiQLActions, useGraphiQLSettings } from '@graphiql/react';
import { useEffect } from 'react';

/** Changes how GraphiQL behaves, and shows nothing. */
export function Adjustments(): null {
  useStopOnLeaving();
  useDefaultFontSize();
  return null;
}

/** While a subscription runs, Ctrl-Enter only stops it. So it stops once another operation is chosen. */
function useStopOnLeaving(): void {
  const actions = useGraphiQLActions();
  const hasLeft = useGraphiQL(
    ({ subscription, executingOperation, operationName }) =>
      !!subscription && !!operationName && operationName !== executingOperation?.name?.value,
  );
  useEffect(() => {
    if (hasLeft) actions.stop();
  }, [hasLeft, actions]);
}

/** GraphiQL's default is 13 px, but its editors open at 15, at which a score sheet wraps. */
function useDefaultFontSize(): void {
  const { fontSize } = useGraphiQLSettings();
  const editors = useGraphiQL((state) => [
    state.queryEditor,
    state.variableEditor,
    state.headerEditor,
    state.responseEditor,
  ]);
  useEffect(() => {
    if (fontSize === 'default') {
      editors.forEach((editor) => editor?.updateOptions({ fontSize: 13 }));
    }
  }, [editors, fontSize]);
}
