// Loaded into each measured process, so that it can be asked what it has used.
let peak = 0;
const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
setInterval(sample, 50).unref();

process.on('message', ({ collect }) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send({
    cpuSeconds: (user + system) / 1e6,
    rss: process.memoryUsage.rss(),
    heap: process.memoryUsage().heapUsed,
    peak: sample(),
  });
});
process.once('beforeExit', () => process.send({ peak: sample() }));
// So that nothing outlives the benchmark.
process.on('disconnect', () => process.exit());
process.channel.unref();
