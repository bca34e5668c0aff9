/** Above what a phone with a camera of 200 megapixels gives. */
export const IMAGE_LIMITS = { bytes: 100_000_000, pixels: 250_000_000 } as const;

export interface ImageFault {
  readonly refused:
    | 'empty-file'
    | 'unopened-file'
    | 'not-an-image'
    | 'svg'
    | 'heic'
    | 'cut-off'
    | 'undecodable'
    | 'many-bytes'
    | 'many-pixels';
}
