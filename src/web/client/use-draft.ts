import { useState } from 'preact/hooks';
import { inTab } from './storage.js';

type Draft<Typed> = [typed: Typed, change: (changes: Partial<Typed>) => void, forget: () => void];

/** What has been typed into a form. It outlasts a reload of this tab, until it is forgotten. */
export function useDraft<Typed extends object>(name: string, blank: Typed): Draft<Typed> {
  const key = `pinfall:draft:${name}`;
  const stored = (): Typed => ({
    ...blank,
    ...(JSON.parse(inTab.get(key) ?? '{}') as Partial<Typed>),
  });
  const [typed, setTyped] = useState(stored);

  function change(changes: Partial<Typed>): void {
    inTab.set(key, JSON.stringify({ ...stored(), ...changes }));
    setTyped(stored());
  }
  return [typed, change, () => inTab.set(key, null)];
}
