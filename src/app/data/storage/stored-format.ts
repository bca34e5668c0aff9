import * as v from 'valibot';

export type Schema<T> = v.GenericSchema<unknown, T>;

/** One kind of stored thing. It is kept as an `Envelope` under `concentration.<name>`. */
export interface StoredFormat<T> {
  readonly name: string;
  readonly version: number;
  /** For each earlier version, a schema that reads it and puts out the next. */
  readonly migrations?: Readonly<Record<number, Schema<unknown>>>;
  readonly schema: Schema<T>;
  readonly initial: T;
  /**
   * Writing it asks the browser not to evict the site's storage. Firefox puts that question to the
   * player, so mark only what is never written in the middle of a turn.
   */
  readonly asksToPersist?: boolean;
}

/** All that is held under one name. */
export interface Contents<T = unknown> {
  readonly value: T;
  readonly setAside: readonly unknown[];
}

export interface Envelope {
  readonly version: number;
  readonly data: unknown;
  /** Entries that could not be read, kept as they were found. */
  readonly setAside?: readonly unknown[];
}

export type Opened<T> =
  | (Contents<T> & {
      /** Whether this reading added to `setAside`. */
      readonly foundDamage: boolean;
    })
  | { readonly trouble: 'damaged' | 'newer' };

const ENVELOPE = v.object({
  version: v.pipe(v.number(), v.integer()),
  data: v.optional(v.unknown()),
  setAside: v.optional(v.array(v.unknown()), []),
});

/** Filled while `openStored` runs. Valibot has no way to hand a schema a context of our own. */
let damagedEntries: unknown[] = [];

/** Reads an envelope of any version up to the format's own. */
export function openStored<T>(format: StoredFormat<T>, stored: unknown): Opened<T> {
  const envelope = v.safeParse(ENVELOPE, stored);
  if (!envelope.success) return { trouble: 'damaged' };
  const { version, data, setAside } = envelope.output;
  if (version > format.version) return { trouble: 'newer' };
  damagedEntries = [];
  let value = data;
  for (let step = version; step <= format.version; step++) {
    const schema = step === format.version ? format.schema : format.migrations?.[step];
    const parsed = schema && v.safeParse(schema, value);
    if (!parsed?.success) return { trouble: 'damaged' };
    value = parsed.output;
  }
  return {
    value: value as T,
    setAside: [...setAside, ...damagedEntries],
    foundDamage: damagedEntries.length > 0,
  };
}

export function envelopeOf<T>(
  { version }: StoredFormat<T>,
  data: T,
  setAside: readonly unknown[] = [],
): Envelope {
  return { version, data, ...(setAside.length > 0 && { setAside }) };
}

/** A list that is read entry by entry: a damaged one is set aside, and the rest open. */
export function listOf<T>(entry: Schema<T>): Schema<T[]> {
  return v.pipe(
    v.array(v.unknown()),
    v.transform((items) => items.flatMap((item) => readEntry(entry, item))),
  );
}

/** The same for an object that is used as a table. */
export function recordOf<T>(key: Schema<string>, entry: Schema<T>): Schema<Record<string, T>> {
  const pair = v.tuple([key, entry]);
  return v.pipe(
    v.record(v.string(), v.unknown()),
    v.transform((table) =>
      Object.fromEntries(Object.entries(table).flatMap((item) => readEntry(pair, item))),
    ),
  );
}

function readEntry<T>(entry: Schema<T>, item: unknown): T[] {
  const before = damagedEntries.length;
  const parsed = v.safeParse(entry, item);
  if (parsed.success) return [parsed.output];
  // The whole entry stands for any of its own entries that were set aside on the way.
  damagedEntries.splice(before, Infinity, item);
  return [];
}

export function numberWithin(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function wholeNumber(least = 0, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(numberWithin(least, most), v.integer());
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
