// Runs inside a server that is being measured.
export interface Reading {
  /** Bytes of V8's heap in use, and of the buffers that it owns. */
  readonly held: number;
  readonly resident: number;
  /** Milliseconds, of every thread. */
  readonly processor: number;
}

export type Question = 'read' | 'collect-and-read';

/** Prints the server's address, and from then on answers the benchmark's questions. */
export function reportToBenchmark(url: string): void {
  process.on('message', (question: Question) => {
    // The second frees what the first one's weak references let go.
    if (question === 'collect-and-read') for (let pass = 0; pass < 2; pass++) globalThis.gc?.();
    const { heapUsed, external, rss } = process.memoryUsage();
    const { user, system } = process.cpuUsage();
    const reading: Reading = {
      held: heapUsed + external,
      resident: rss,
      processor: (user + system) / 1000,
    };
    process.send?.(reading);
  });
  process.on('disconnect', () => process.exit());
  console.log(url);
}
