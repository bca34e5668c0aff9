export type FaultKind =
  | 'uncaught error'
  | 'console error'
  | 'CSP violation'
  | 'other origin'
  | 'stuck board'
  | 'blank page'
  | 'cannot save'
  | 'unreadable data'
  | 'lost data';

export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    detail: string,
  ) {
    super(`${kind}: ${detail.slice(0, 600)}`);
  }
}
