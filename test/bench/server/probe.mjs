// Loaded into a measured server with --import. It answers each message from the benchmark with what it has used.
process.on('message', (collect) => {
  const { user, system } = process.cpuUsage();
  if (collect) globalThis.gc();
  const { rss, heapUsed, external } = process.memoryUsage();
  process.send({ cpuUs: user + system, rss, live: heapUsed + external });
});
process.channel.unref();
process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
