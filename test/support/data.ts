import { existsSync, readFileSync } from 'node:fs';

// Reference data is not ours to ship. Tests that need it are skipped where it is absent.
const folder = new URL('../../../shared/data/', import.meta.url);

export const noData = !existsSync(folder);

export const dataText = (name) => readFileSync(new URL(name, folder), 'utf8').trim();

export const dataRows = (name) =>
  dataText(name)
    .split(/\r?\n/)
    .slice(1)
    .map((row) => row.split(','));

export const dataLines = (name) =>
  dataText(name)
    .split('\n')
    .map((line) => JSON.parse(line));

export const tournamentGames = () => dataLines('games.jsonl');
