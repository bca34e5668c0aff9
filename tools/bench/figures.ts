export interface Figure {
  readonly name: string;
  readonly measured: string;
  readonly target?: string;
  /** Absent when there is no target. */
  readonly met?: boolean;
}

/** One part of the benchmark. */
export type Section = () => Figure[] | Promise<Figure[]>;

export function quantile(samples: readonly number[], share: number): number {
  const sorted = [...samples].sort((one, other) => one - other);
  const place = (sorted.length - 1) * share;
  const below = sorted[Math.floor(place)];
  return below + (sorted[Math.ceil(place)] - below) * (place % 1);
}

export function median(samples: readonly number[]): number {
  return quantile(samples, 0.5);
}

/** The median, then the range of the middle half. */
export function withSpread(samples: readonly number[], unit: string, digits = 1): string {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) =>
    quantile(samples, share).toFixed(digits),
  );
  return `${middle} ${unit} (${low}–${high})`;
}

export const kB = (bytes: number): string => `${(bytes / 1e3).toFixed(1)} kB`;
export const MB = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
export const ms = (time: number): string => `${time.toFixed(2)} ms`;

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Sets the median of `samples` beside that of `floor`; it may be `most` times as large. */
export function besideFloor(
  name: string,
  samples: readonly number[],
  floor: { readonly name: string; readonly samples: readonly number[] },
  most: number,
): Figure {
  const ratio = median(samples) / median(floor.samples);
  return {
    name,
    measured: `${withSpread(samples, 'ms')}; ${floor.name} ${withSpread(floor.samples, 'ms')}; ${ratio.toFixed(2)}×`,
    target: `at most ${most}×`,
    met: ratio <= most,
  };
}
