import { LanesDocument } from '../client/generated.js';
import { request } from '../client/request.js';
import tour from './tour.graphql?raw';

/** The tour, on lanes that are free now. Undefined if the visitor has written a query of their own. */
export async function tourUnlessEdited(): Promise<string | undefined> {
  const saved = localStorage.getItem('graphiql:query');
  if (saved && shapeOf(saved) !== shapeOf(tour)) return undefined;
  const [first, second] = await freeLanes();
  return tour
    .replace(/lane: "([12])"/g, (_, lane) => `lane: "${lane === '1' ? first : second}"`)
    .replace('/lane/1/', `/lane/${first}/`);
}

/** Trying other lanes and marks is part of the tour. */
function shapeOf(query: string): string {
  return query.replace(/(lane|mark): ".*?"|\/lane\/\S+/g, '');
}

async function freeLanes(): Promise<string[]> {
  const { lanes } = await request(LanesDocument, {}).catch(() => ({ lanes: [] }));
  const idle = lanes.filter(({ scoreboard }) => scoreboard?.status !== 'IN_PROGRESS');
  const numbers = Array.from({ length: lanes.length + 2 }, (_, index) => String(index + 1));
  const unlisted = numbers.filter((number) => !lanes.some(({ id }) => id === number));
  return [...idle.map(({ id }) => id), ...unlisted];
}
