import { TransferKind } from '../../../engine/rounds/wall/state';
import { Seat } from '../../../engine/seats';
import { sum } from '../../../engine/numbers';
import { Scene } from './scene';

export type BuzzerState = 'live' | 'idle' | 'first' | 'out';

/** The band of the wall on which a rack lays out its prizes, in parts of the wall's height. */
export interface Tray {
  readonly top: number;
  readonly height: number;
  readonly rows: number;
}

/** What a scene shows at one seat. */
export interface SeatScene {
  readonly badge: string;
  readonly shutOut: boolean;
  /** Null unless a buzzer is played from this device now. */
  readonly buzzer: BuzzerState | null;
  readonly buzzerKey: string;
  /** A crowd's racks are shallow, so a device's only buzzer lies over them all. */
  readonly soleBuzzer: boolean;
  /** Set when a prize is to be chosen from this rack. */
  readonly transfer: TransferKind | null;
  readonly tray: Tray | null;
}

/** The corners of a keyboard. */
export const BUZZER_KEYS = 'QZPM';

/** Also in rack-lines.component.scss. */
const TRAY_COLUMNS = 5;
/** The room for its owner's name, in rows. */
const TRAY_HEADING = 0.5;

/** More seats than the board has sides: they are listed together, in turn order. */
export function isCrowd({ racks, pairs }: Scene): boolean {
  return racks.length > 2 && !pairs;
}

export function seatScene(scene: Scene, seat: Seat): SeatScene {
  const { speed, transfer } = scene;
  const offers = transfer?.from.includes(seat) ? transfer : null;
  return {
    badge: badge(scene, seat),
    shutOut: !!speed?.shutOut.includes(seat),
    buzzer: buzzer(scene, seat),
    buzzerKey: (isCrowd(scene) ? BUZZER_KEYS : 'QP')[seat],
    soleBuzzer: isCrowd(scene) && scene.ownSeats.length === 1,
    transfer: offers && offers.kind,
    tray: offers && isCrowd(scene) ? tray(scene, offers.from, seat) : null,
  };
}

function badge({ turn, outcome, ownSeats, speed }: Scene, seat: Seat): string {
  if (seat !== turn || (speed && speed.wall !== 'stopped')) return '';
  if (outcome) return outcome === 'won' ? 'Winner' : '';
  return ownSeats.includes(seat) ? 'Your turn' : 'Playing';
}

function buzzer({ speed, phase, ownSeats, finale, turn }: Scene, seat: Seat): BuzzerState | null {
  if (!speed || finale || !ownSeats.includes(seat)) return null;
  if (speed.shutOut.includes(seat)) return 'out';
  if (speed.wall === 'stopped' && seat === turn) return 'first';
  return phase === 'speed' && speed.wall === 'running' ? 'live' : 'idle';
}

function tray({ racks }: Scene, offering: readonly Seat[], seat: Seat): Tray {
  const rows = (owner: Seat): number =>
    Math.ceil(new Set(racks[owner].prizes.map(({ id }) => id)).size / TRAY_COLUMNS);
  const room = (owners: readonly Seat[]): number =>
    sum(owners.map((owner) => rows(owner) + TRAY_HEADING));
  // A few prizes keep to the middle of the wall.
  const wall = Math.max(room(offering), 4);
  const above = (wall - room(offering)) / 2 + room(offering.filter((owner) => owner < seat));
  return { top: above / wall, height: room([seat]) / wall, rows: rows(seat) };
}
