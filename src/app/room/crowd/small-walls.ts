// Draws up to 500 walls on one canvas. As elements, their 10,000 trilons would stall a TV's browser.
import { range } from '../../../engine/numbers';
import { Box, Shape, squareCount } from '../../../engine/rebus/art/grid';
import { SeatMark } from '../../../engine/show/crowd/crowd-view';

export interface Racer {
  readonly id: number;
  readonly name: string;
  /** Their team's. */
  readonly colour?: string;
}

type Face = 'number' | 'prize' | 'puzzle';

interface SmallWall extends Racer {
  readonly box: Box;
  readonly faces: Face[];
  mark?: SeatMark;
}

interface Turn {
  readonly wall: SmallWall;
  readonly index: number;
  readonly from: Face;
  readonly at: number;
}

/** Milliseconds. */
const TURN = 400;
/** In widths of a wall: its height, its name plate, its frame and the gap to the next. */
const SIZES = { height: 0.9, plate: 0.24, frame: 0.04, gap: 0.09 };
/** The fewest CSS pixels of a wall's width that a name can be read in, and of a square's for a number. */
const LEAST = { forName: 84, forNumber: 34 };

export class SmallWalls {
  private readonly pen: CanvasRenderingContext2D | null;
  private readonly style: CSSStyleDeclaration;
  private readonly colours = new Map<string, string>();
  private readonly walls: SmallWall[];
  private readonly plate: number;
  /** By wall and square. Only these are drawn again in a frame. */
  private readonly turns = new Map<string, Turn>();
  private frame = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly shape: Shape,
    racers: readonly Racer[],
  ) {
    const { clientWidth, clientHeight } = canvas;
    [canvas.width, canvas.height] = [clientWidth, clientHeight].map(
      (side) => side * devicePixelRatio,
    );
    this.pen = canvas.getContext('2d');
    this.style = getComputedStyle(canvas);
    const named = layOut(racers.length, canvas, SIZES.plate);
    const hasNames = (named.at(0)?.width ?? 0) >= LEAST.forName * devicePixelRatio;
    const boxes = hasNames ? named : layOut(racers.length, canvas, 0);
    this.plate = hasNames ? SIZES.plate : 0;
    this.walls = racers.map((racer, place) => ({
      ...racer,
      box: boxes[place],
      faces: range(squareCount(shape)).map(() => 'number'),
    }));
  }

  show(marks: ReadonlyMap<number, SeatMark>, turning: boolean): void {
    for (const wall of this.walls) {
      const [before, mark] = [wall.mark, marks.get(wall.id)];
      if (!mark || mark === before) continue;
      wall.mark = mark;
      const isWhole = !before || !turning || before[1] !== mark[1];
      wall.faces.forEach((from, index) => {
        wall.faces[index] = faceIn(mark, index);
        if (isWhole || from === wall.faces[index]) return;
        this.turns.set(`${wall.id} ${index}`, { wall, index, from, at: performance.now() });
      });
      if (isWhole) this.drawWall(wall);
    }
    if (this.turns.size && !this.frame) this.frame = requestAnimationFrame(() => this.turnOn());
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
  }

  private turnOn(): void {
    const now = performance.now();
    for (const [key, { wall, index, from, at }] of this.turns) {
      const done = Math.min(1, (now - at) / TURN);
      this.drawSquare(wall, index, from, (1 - Math.cos(Math.PI * done)) / 2);
      if (done === 1) this.turns.delete(key);
    }
    this.frame = this.turns.size ? requestAnimationFrame(() => this.turnOn()) : 0;
  }

  private drawWall(wall: SmallWall): void {
    const { pen, plate } = this;
    if (!pen) return;
    const { x, y, width, height } = wall.box;
    const isLit = !!wall.mark?.[1];
    pen.clearRect(x, y, width, height);
    pen.fillStyle = isLit ? (wall.colour ?? this.colour('accent')) : this.colour('trim-dim');
    pen.beginPath();
    pen.roundRect(x, y, width, height, width * SIZES.frame);
    pen.fill();
    if (this.isLamp(wall)) return;
    const rim = width * SIZES.frame;
    pen.fillStyle = this.colour('frame');
    pen.fillRect(x + rim, y + rim, width - 2 * rim, width * SIZES.height - 2 * rim);
    wall.faces.forEach((face, index) => this.drawSquare(wall, index, face, 1));
    if (!plate) return;
    const middle = { x: x + width / 2, y: y + height - (plate * width) / 1.8 };
    // A wall is named only once it is solved, so nobody is seen to struggle.
    if (!isLit) {
      pen.fillStyle = wall.colour ?? this.colour('trim-dim');
      pen.fillRect(middle.x - width / 4, middle.y - rim, width / 2, 2 * rim);
      return;
    }
    pen.fillStyle = this.colour('on-accent');
    pen.font = `${0.78 * plate * width}px ${this.style.fontFamily}`;
    const words = this.fitted(wall.name, 1.25 * width);
    this.write(words, middle.x, middle.y, 0.92 * width);
  }

  /** A prism part of the way round shows two faces side by side. */
  private drawSquare(wall: SmallWall, index: number, from: Face, turned: number): void {
    const { pen, shape } = this;
    if (!pen || this.isLamp(wall)) return;
    const rim = wall.box.width * SIZES.frame;
    const across = (wall.box.width - 2 * rim) / shape.columns;
    const down = (wall.box.width * SIZES.height - 2 * rim) / shape.rows;
    const [column, row] = [index % shape.columns, Math.floor(index / shape.columns)];
    const [x, y] = [wall.box.x + rim + column * across, wall.box.y + rim + row * down].map(
      Math.round,
    );
    const seam = Math.max(1, across / 24);
    const [width, height] = [across - seam, down - seam].map(Math.floor);
    const edge = Math.round(width * (1 - turned));
    if (edge > 0) this.drawFace(wall, from, index, { x, y, width: edge, height }, width);
    const coming = { x: x + edge, y, width: width - edge, height };
    if (edge < width) this.drawFace(wall, wall.faces[index], index, coming, width);
  }

  private drawFace(wall: SmallWall, face: Face, index: number, box: Box, whole: number): void {
    const { pen } = this;
    if (!pen) return;
    const { x, y, width, height } = box;
    const isLarge = whole >= LEAST.forNumber * devicePixelRatio;
    const number = this.colour(isLarge ? 'tile' : 'tile-light');
    pen.fillStyle = { number, prize: '#ff8a5c', puzzle: this.colour('rebus-paper') }[face];
    pen.fillRect(x, y, width, height);
    if (!isLarge || face === 'puzzle' || width < whole / 4) return;
    const line = whole / 22;
    [pen.strokeStyle, pen.lineWidth] = [
      this.colour(face === 'number' ? 'tile-border' : 'paper'),
      line,
    ];
    pen.strokeRect(x + line / 2, y + line / 2, width - line, height - line);
    pen.fillStyle = this.colour(face === 'number' ? 'numeral' : 'ink');
    pen.font = `${0.55 * height}px ${this.colour('display')}`;
    this.write(
      face === 'number' ? `${index + 1}` : '?',
      x + width / 2,
      y + height / 2,
      0.6 * width,
    );
  }

  /** A wall that is too small for a name lights up whole once it is solved. */
  private isLamp({ mark }: SmallWall): boolean {
    return !this.plate && !!mark?.[1];
  }

  private write(words: string, x: number, y: number, widest: number): void {
    if (!this.pen) return;
    [this.pen.textAlign, this.pen.textBaseline] = ['center', 'middle'];
    this.pen.fillText(words, x, y, widest);
  }

  private fitted(name: string, widest: number): string {
    const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
    let words = name;
    while (letters.pop() && (this.pen?.measureText(words).width ?? 0) > widest) {
      words = `${letters.join('')}…`;
    }
    return words;
  }

  /** One of the look's custom properties. */
  private colour(name: string): string {
    const value = this.colours.get(name) ?? this.style.getPropertyValue(`--${name}`);
    this.colours.set(name, value);
    return value;
  }
}

function faceIn([, , open, up]: SeatMark, index: number): Face {
  return (open >> index) & 1 ? 'puzzle' : (up >> index) & 1 ? 'prize' : 'number';
}

/** The largest walls that fit, in centred rows. */
function layOut(count: number, space: { width: number; height: number }, plate: number): Box[] {
  const [across, down] = [1 + SIZES.gap, SIZES.height + plate + SIZES.gap];
  const widthWith = (columns: number): number =>
    Math.min(
      space.width / (columns * across + SIZES.gap),
      space.height / (Math.ceil(count / columns) * down + SIZES.gap),
    );
  const columns = range(count + 1).reduce(
    (best, one) => (widthWith(one) > widthWith(best) ? one : best),
    1,
  );
  const [width, rows] = [widthWith(columns), Math.ceil(count / columns)];
  return range(count).map((place) => {
    const row = Math.floor(place / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: space.width / 2 + width * (((place % columns) - inRow / 2) * across + SIZES.gap / 2),
      y: space.height / 2 + width * ((row - rows / 2) * down + SIZES.gap / 2),
      width,
      height: width * (SIZES.height + plate),
    };
  });
}
