import { Button, useGraphiQL, useGraphiQLActions } from '@graphiql/react';
import { createElement, useEffect, useState, type ReactNode } from 'react';
import { isTour, writeTour } from './tour.js';

/** Opens a fresh tour, over an old copy if there is one, and never over the visitor's own work. */
export function TourButton(): ReactNode {
  const actions = useGraphiQLActions();
  const { tabs, queryEditor } = useGraphiQL(({ tabs, queryEditor }) => ({ tabs, queryEditor }));
  const [query, setQuery] = useState<string>();

  // In an effect, since the tabs may change while the tour is being written.
  useEffect(() => {
    if (!query || !queryEditor) return;
    setQuery(undefined);
    const index = tabs.findIndex((tab) => isTour(tab.query));
    if (index < 0) actions.addTab();
    else actions.changeTab(index);
    queryEditor.setValue(query);
    queryEditor.setScrollTop(0);
    actions.updateActiveTabValues({ query });
  }, [query, queryEditor]);

  return createElement(Button, { onClick: () => void writeTour().then(setQuery) }, 'Tour');
}
