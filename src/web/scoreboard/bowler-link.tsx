import type { VNode } from 'preact';
import { isUnnamed } from '../../game/unnamed.js';

export function pageOfBowler(name: string): string {
  // A browser takes . and .. out of a path, however they are escaped.
  return `/bowler${/^\.\.?$/.test(name) ? '?name=' : '/'}${encodeURIComponent(name)}`;
}

/** A name that leads to its bowler's page, unless it has none or the viewer may not read it. */
export function BowlerLink({ name, linked = true }: { name: string; linked?: boolean }): VNode {
  const text = <bdi>{name}</bdi>;
  return linked && !isUnnamed(name) ? <a href={pageOfBowler(name)}>{text}</a> : text;
}
