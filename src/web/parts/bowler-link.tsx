import type { VNode } from 'preact';

/** A name that leads to its bowler's page, unless the viewer may not read that. */
export function BowlerLink({ name, linked = true }: { name: string; linked?: boolean }): VNode {
  const text = <bdi>{name}</bdi>;
  return linked ? <a href={`/bowler/${encodeURIComponent(name)}`}>{text}</a> : text;
}
