// Loaded into the server, with --expose-gc. It answers each message from its parent with what it then holds.
import { getHeapCodeStatistics } from 'node:v8';

process.on('message', () => {
  globalThis.gc();
  // Buffers and SQLite's statements are let go a moment after their objects.
  setTimeout(() => {
    globalThis.gc();
    const [{ heapUsed, external, rss }, code] = [process.memoryUsage(), getHeapCodeStatistics()];
    process.send({
      held: heapUsed + external - code.code_and_metadata_size - code.bytecode_and_metadata_size,
      resident: rss,
    });
  }, 100);
});
process.channel?.unref();
