/** Stores a past game that is only a total, and returns its address. */
export async function recordTotal(api, name, score, more = {}) {
  const game = { date: '2025-01-01', bowlers: [{ name, score }], ...more };
  return (await api.mutate('recordGame', game, 'scoreboard { gameId }')).scoreboard;
}

/** The results from every page. */
export async function resultsOf(api, args, fields = 'score') {
  const page = `nodes { ${fields} } pageInfo { hasNextPage endCursor }`;
  const { nodes, pageInfo } = await api.query('results', args, page);
  if (!pageInfo.hasNextPage) return nodes;
  return [...nodes, ...(await resultsOf(api, { ...args, after: pageInfo.endCursor }, fields))];
}

/** Calls until there is no more, and returns how many calls that took. */
export async function rename(api, name, newName) {
  const { more } = await api.mutate('renameBowler', { name, newName }, 'more');
  return more ? 1 + (await rename(api, name, newName)) : 1;
}
