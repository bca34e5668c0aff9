import * as v from 'valibot';

// Every Valibot function used anywhere ships with the first board, so limits are written with `check`.

export function numberWithin(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(
    v.number(),
    v.check((value) => value >= least && value <= most),
  );
}

export function wholeNumber(least = 0, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(
    numberWithin(least, most),
    v.check((value) => Number.isInteger(value)),
  );
}
