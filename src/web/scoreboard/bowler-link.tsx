import type { VNode } from 'preact';
import { isUnnamed } from '../../game/unnamed.js';

/** A name that leads to its bowler's page, unless it has none or the viewer may not read it. */
export function BowlerLink({ name, linked = true }: { name: string; linked?: boolean }): VNode {
  const text = <bdi>{name}</bdi>;
  return linked && !isUnnamed(name) ? (
    <a href={`/bowler/${encodeURIComponent(name)}`}>{text}</a>
  ) : (
    text
  );
}
