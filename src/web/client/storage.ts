export interface Store {
  /** Whether what is put in it outlasts the page. */
  readonly lasts: boolean;
  get(name: string): string | null;
  /** Null removes it. */
  set(name: string, value: string | null): void;
  namesFrom(prefix: string): string[];
}

/** A kiosk's browser may have no web storage, and any browser's may be full. Values are then kept in the page's memory. */
export function storeIn(open: () => Storage | null): Store {
  const memory = new Map<string, string>();
  const storage = unlessItThrows(open);
  return {
    lasts: !!storage,
    get: (name) => memory.get(name) ?? storage?.getItem(name) ?? null,
    set(name, value) {
      memory.delete(name);
      if (value === null) return storage?.removeItem(name);
      unlessItThrows(() => storage?.setItem(name, value));
      if (storage?.getItem(name) !== value) memory.set(name, value);
    },
    namesFrom: (prefix) =>
      Array.from(new Set([...memory.keys(), ...Object.keys(storage ?? {})]))
        .filter((name) => name.startsWith(prefix))
        .sort(),
  };
}

function unlessItThrows<Value>(act: () => Value): Value | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

export const inBrowser = storeIn(() => localStorage);
export const inTab = storeIn(() => sessionStorage);
