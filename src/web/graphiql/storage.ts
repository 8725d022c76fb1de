import { StorageAPI, type Storage } from '@graphiql/toolkit';
import { isTour } from './tour.js';

/** GraphiQL's tabs and history, which it keeps as JSON. */
const LISTS = ['graphiql:tabState', 'graphiql:queries', 'graphiql:favorites'];

/** GraphiQL's own storage, less what must not outlast the page. */
export function openStorage(): Storage {
  const storage = new StorageAPI().storage as Storage;
  const setItem = storage.setItem.bind(storage);
  storage.setItem = (key, value) =>
    setItem(key, LISTS.includes(key) ? JSON.stringify(JSON.parse(value), toKeep) : value);

  // The answer gets the wider pane, so that a score sheet fits.
  if (!storage.getItem('graphiql:editorFlex')) storage.setItem('graphiql:editorFlex', '0.75');
  return storage;
}

function toKeep(name: string, value: unknown): unknown {
  // They may hold the token, which would still be here after signing out.
  if (name === 'headers') return null;
  // By the next visit, a party may have the tour's lane.
  if (name === 'tabs') {
    return (value as { query: string | null }[]).filter(({ query }) => !isTour(query));
  }
  return value;
}
