/** The median time in milliseconds of each job. They take turns, after one warm-up each, so that all meet the same machine. */
export async function race(rounds: number, ...jobs: (() => unknown)[]) {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      await job();
      if (round > 0) times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The megabytes in use once garbage is collected. Needs `--expose-gc`. */
export function liveMegabytes() {
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

const digits = (value: number) => String(Number(value.toPrecision(value < 10 ? 2 : 3)));
export const ms = (value: number) => `${digits(value)} ms`;
export const mb = (value: number) => `${digits(value)} MB`;
export const ratio = (a: number, b: number) => `${digits(a / b)}×`;

export function row(...cells: (string | number)[]) {
  console.log(`| ${cells.join(' | ')} |`);
}

export function table(...head: string[]) {
  console.log();
  row(...head);
  row(...head.map(() => '---'));
}
