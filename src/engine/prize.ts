export interface Prize {
  readonly id: string;
  readonly name: string;
  readonly cents: number;
  /** Names its picture, if its id does not: a drawing in the library, or `@` and a photo's id. */
  readonly drawing?: string;
}

/** The drawing that stands in for a prize whose photo may not be shown. */
export const WRAPPED_GIFT = 'gift-1';
