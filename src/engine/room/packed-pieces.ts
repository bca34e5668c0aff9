// Pieces are most of a view's size, so a device is sent each once, as its square opens. A picture
// lies under several squares, and may be in a rebus many times: an update holds that once too.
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

/** Any round's view may have a wall. */
interface Walled {
  readonly kind: string;
  readonly squares?: readonly { readonly face: string; readonly piece?: Piece }[];
}

export function piecesIn(view: Walled | null): PiecesBySquare {
  const pieces: Record<number, Piece> = {};
  view?.squares?.forEach(({ piece }, index) => piece && (pieces[index + 1] = piece));
  return pieces;
}

export function withoutPieces<View extends Walled>(view: View): View {
  return withPieces(view, {});
}

export function withPieces<View extends Walled>(view: View, pieces: PiecesBySquare): View {
  const squares = view.squares?.map((square, index) =>
    square.face === 'puzzle' ? { ...square, piece: pieces[index + 1] } : square,
  );
  return { ...view, squares };
}

/** Those that have not been `sent`. */
export function packPieces(all: PiecesBySquare, sent: PiecesBySquare): PackedPieces {
  const pieces = Object.fromEntries(
    Object.entries(all).filter(([square, piece]) => sent[Number(square)] !== piece),
  );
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
