import { type IntervalHistogram, monitorEventLoopDelay, performance } from 'node:perf_hooks';
import { type Figure, single } from './figure.ts';

const tickMs = 20;

/**
 * The process's own figures, under the names that other exporters give them. prom-client's default set is not used,
 * since its monitors cannot be stopped, and would outlive the server.
 */
export class ProcessWatch {
  /** It wakes the process many times a second, so it starts at the first scrape. */
  #delays: IntervalHistogram | undefined;

  figures(): Figure[] {
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed } = process.memoryUsage();
    const busy = performance.eventLoopUtilization().active / 1000;
    return [
      single('process_start_time_seconds', 'When the server started, in Unix time.', performance.timeOrigin / 1000),
      single('process_cpu_seconds_total', "The server's CPU time, without its bots'.", (user + system) / 1e6),
      single('process_resident_memory_bytes', "The server's memory, without its bots'.", rss),
      single('nodejs_heap_size_used_bytes', 'The part of that memory which JavaScript objects take.', heapUsed),
      single('nodejs_eventloop_busy_seconds_total', "The time that the server's one thread was not idle.", busy),
      single('nodejs_eventloop_lag_max_seconds', 'Its longest stall since the last scrape.', this.#longestStall()),
    ];
  }

  close(): void {
    this.#delays?.disable();
  }

  #longestStall(): number {
    this.#delays ??= monitorEventLoopDelay({ resolution: tickMs });
    this.#delays.enable();
    // What it records is the whole time between two ticks.
    const seconds = Math.max(0, this.#delays.max / 1e9 - tickMs / 1000);
    this.#delays.reset();
    return seconds;
  }
}
