import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { credentials } from '../client/credentials.js';
import { refusalIn } from '../client/refused.js';
import { Refusal } from '../ui/notices.js';
import { saveFile } from '../ui/save-file.js';

/** Not a link, since it needs the token, which must stay out of addresses. */
export function CsvButton({ filter }: { filter: Record<string, string> }): VNode {
  const [refusal, setRefusal] = useState<string>();

  async function download(): Promise<void> {
    setRefusal(undefined);
    const response = await fetch(`/games.csv?${new URLSearchParams(filter)}`, {
      headers: credentials(),
    });
    if (!response.ok) return setRefusal((await refusalIn(response)).message);
    saveFile('games.csv', await response.blob());
  }

  return (
    <>
      <button
        onClick={() => void download().catch(() => setRefusal('The download failed. Try again.'))}
      >
        Download CSV
      </button>
      <Refusal text={refusal} />
    </>
  );
}
