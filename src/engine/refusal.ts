/** Why something was not done, as a code. The app words it. */
export interface Refusal {
  readonly refused: string;
}
