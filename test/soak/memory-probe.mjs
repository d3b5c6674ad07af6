// Loaded into the server, with --expose-gc. It answers each message from its parent with what it then holds.
process.on('message', () => {
  globalThis.gc();
  // Buffers and SQLite's statements are let go a moment after their objects.
  setTimeout(() => {
    globalThis.gc();
    process.send(process.memoryUsage());
  }, 100);
});
process.channel?.unref();
