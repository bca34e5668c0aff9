import { Lettering } from '../../../engine/rebus/art/artwork';
import { Composer } from '../../../engine/rebus/composer/composer';

/** The library's files, from which the worker makes its composer. */
export interface Supplies {
  readonly dictionary: string;
  readonly lettering: Lettering;
  readonly vocabulary: ReadonlySet<string>;
}

export interface WorkerMethods extends Composer {
  supply(supplies: Supplies): void;
}

export interface WorkerRequest {
  readonly id: number;
  readonly method: keyof WorkerMethods;
  readonly values: readonly unknown[];
}

export type WorkerReply =
  | { readonly id: number; readonly result: unknown }
  | { readonly id: number; readonly error: string };
