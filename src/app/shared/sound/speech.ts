export interface SpeechPart {
  readonly text: string;
  /** A BCP 47 tag. Absent for English. */
  readonly language?: string;
}

/** A line of English, or parts that are said in turn, each in a voice of its language. */
export type Speech = string | readonly SpeechPart[];
