export interface Prize {
  readonly id: string;
  readonly name: string;
  readonly cents: number;
  /** Names its picture, if its id does not. */
  readonly drawing?: string;
}
