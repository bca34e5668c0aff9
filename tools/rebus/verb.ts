export interface Flags {
  readonly blind?: boolean;
  readonly 'two-tone'?: boolean;
  readonly only?: string;
}

export interface Report {
  /** Printed with --json. */
  readonly data: unknown;
  readonly lines: readonly string[];
  readonly failed?: boolean;
}

export interface Verb {
  /** The arguments, as the help shows them. */
  readonly takes: string;
  readonly does: string;
  readonly count: readonly [least: number, most: number];
  run(values: readonly string[], flags: Flags): Report | Promise<Report>;
}
