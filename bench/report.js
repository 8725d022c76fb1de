export const RUNS = Number(process.env.RUNS ?? 3);

export const range = (length) => Array.from({ length }, (_, index) => index);

export function percentile(values, percent) {
  return Float64Array.from(values).sort()[Math.floor((values.length * percent) / 100)];
}

export async function medianMs(count, act) {
  const times = [];
  for (const index of range(count)) {
    const began = performance.now();
    await act(index);
    times.push(performance.now() - began);
  }
  return percentile(times, 50);
}

export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/**
 * Measures each subject in turn, three times round so that all meet the same conditions.
 * Prints a table of medians with their range, and returns the medians.
 */
export async function compare(title, subjects) {
  const runs = Object.fromEntries(Object.keys(subjects).map((name) => [name, []]));
  for (let run = 0; run < RUNS; run++) {
    for (const [name, measure] of Object.entries(subjects)) runs[name].push(await measure());
  }

  const columns = Object.keys(Object.values(runs)[0][0]);
  const medians = {};
  const rows = Object.entries(runs).map(([name, results]) => {
    medians[name] = {};
    const cells = columns.map((column) => {
      const values = results.map((result) => result[column]);
      medians[name][column] = percentile(values, 50);
      return `${figure(medians[name][column])} (${figure(Math.min(...values))}-${figure(Math.max(...values))})`;
    });
    return [name, ...cells];
  });
  const lines = [[title, ...columns], [title, ...columns].map(() => '---'), ...rows];
  console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
  return medians;
}

export function verdict(what, value, target, met) {
  console.log(`- ${what}: ${figure(value)} (target ${target}: ${met ? 'met' : 'MISSED'})`);
}
