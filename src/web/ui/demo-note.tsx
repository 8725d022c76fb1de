import './demo-note.css';
import type { VNode } from 'preact';
import { AccessDocument } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';

/** So that no one bowls a real game on a demo. */
export function DemoNote(): VNode | null {
  if (!useQuery(AccessDocument, {}).data?.access.demo) return null;
  return <aside class="demo-note">Demo: no game is kept</aside>;
}
