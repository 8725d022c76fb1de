import type { Report } from '../../spreadsheets/report.js';
import { credentials } from '../client/credentials.js';
import { refusalIn } from '../client/refused.js';

/** The most lines that are kept of each list in a report, which is more than anyone reads in a dialog. */
export const MAX_LISTED = 100;

/** Sends a file of games, and calls `onReport` with the whole report so far as each part of it arrives. A refusal is thrown. */
export async function sendFile(
  file: File,
  choices: URLSearchParams,
  signal: AbortSignal,
  onReport: (report: Report) => void,
): Promise<void> {
  const options = { method: 'POST', headers: credentials(), body: file, signal };
  const response = await fetch(`/add-games?${choices}`, options);
  if (!response.ok || !response.body) throw await refusalIn(response);
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let soFar: Report | undefined;
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) soFar = joinReports(soFar, JSON.parse(line) as Report);
    if (soFar) onReport(soFar);
  }
  if (!soFar?.done) throw new Error('The answer was cut off.');
}

function joinReports(before: Report | undefined, latest: Report): Report {
  const all = (list: 'reading' | 'sample' | 'voids' | 'slips'): string[] =>
    [...(before?.[list] ?? []), ...latest[list]].slice(0, MAX_LISTED);
  return {
    ...latest,
    reading: all('reading'),
    sample: all('sample'),
    voids: all('voids'),
    slips: all('slips'),
  };
}
