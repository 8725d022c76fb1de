import { findPlace } from './place.js';
import tour from './tour.graphql?raw';

/** The tour, written for a lane that it may use now. */
export async function writeTour(): Promise<string> {
  // No lane can have this name, so no step can disturb a party.
  const { lane = '?', note } = await findPlace();
  return tour
    .replaceAll('lane: "1"', `lane: "${lane}"`)
    .replace('/lane/1/', `/lane/${lane}/`)
    .replace('NOTE', note.join('\n# '));
}

/** Trying other lanes and marks is part of the tour. Any other change makes it the visitor's own. */
export function isTour(query: string | null): boolean {
  return query !== null && shapeOf(query) === shapeOf(tour);
}

function shapeOf(query: string): string {
  return query.replace(/(lane|mark): ".*?"|#.*|[\s,]/g, '');
}
