import type { VNode } from 'preact';

/** `linked` is for a viewer who may read bowlers' own pages. */
export function BowlerName({ name, linked }: { name: string; linked: boolean }): VNode {
  const text = <bdi>{name}</bdi>;
  return linked ? <a href={`/bowler/${encodeURIComponent(name)}`}>{text}</a> : text;
}
