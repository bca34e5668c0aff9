// A picture lies under several squares, and may be in a rebus many times. An update holds it once.
import { Mark, Piece } from '../rebus/art/render';

export type PiecesBySquare<Kind = Piece> = Readonly<Partial<Record<number, Kind>>>;

type PictureMark = Extract<Mark, { kind: 'picture' }>;
type PackedMark = Exclude<Mark, PictureMark> | (Omit<PictureMark, 'shapes'> & { picture: number });
type PackedPiece = Omit<Piece, 'marks'> & { readonly marks: readonly PackedMark[] };

export interface PackedPieces {
  readonly pieces: PiecesBySquare<PackedPiece>;
  /** The shapes of each picture in those pieces, whose marks give its index here. */
  readonly pictures: readonly string[];
}

export function packPieces(pieces: PiecesBySquare): PackedPieces {
  const pictures: string[] = [];
  const pack = (mark: Mark): PackedMark => {
    if (mark.kind !== 'picture') return mark;
    const { shapes, ...rest } = mark;
    if (!pictures.includes(shapes)) pictures.push(shapes);
    return { ...rest, picture: pictures.indexOf(shapes) };
  };
  return { pieces: withEach(pieces, (one) => ({ ...one, marks: one.marks.map(pack) })), pictures };
}

export function unpackPieces({ pieces, pictures }: PackedPieces): PiecesBySquare {
  const unpack = (mark: PackedMark): Mark => {
    if (mark.kind !== 'picture') return mark;
    const { picture, ...rest } = mark;
    return { ...rest, shapes: pictures[picture] };
  };
  return withEach(pieces, (one) => ({ ...one, marks: one.marks.map(unpack) }));
}

function withEach<From, To>(
  pieces: PiecesBySquare<From>,
  change: (piece: From) => To,
): PiecesBySquare<To> {
  return Object.fromEntries(
    Object.entries(pieces).map(([square, piece]) => [square, piece && change(piece)]),
  );
}
