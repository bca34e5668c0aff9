import { rulesetOf } from '../../../../engine/rounds/wall/rulesets/rulesets';
import { Scene, usableToken } from '../scene';
import { Command, DeskMoment } from '../../host/keys';

/** Why the desk will not try a command now, going by what the room can see. The referee has the last word. */
export function whyNot(command: Command, scene: Scene, moment: DeskMoment): string | null {
  const unless = (allowed: unknown, reason: string): string | null => (allowed ? null : reason);
  switch (command) {
    case 'solve':
      return whyBusy(scene) ?? unless(scene.mayGuess, whyNoGuess(scene));
    case 'right':
    case 'wrong':
    case 'back':
      if (moment !== 'hearing') return scene.speed ? 'Nobody has buzzed.' : 'Press Solve first.';
      return unless(command !== 'back' || !scene.speed, 'Only Undo takes back a buzz.');
    case 'pass':
      return whyBusy(scene) ?? unless(scene.mayPass, 'There is no turn to pass now.');
    case 'use':
      return whyBusy(scene) ?? unless(usableToken(scene), 'No Take can be used now.');
    case 'help':
      return whyBusy(scene) ?? unless(scene.phase === 'call', 'No squares can be opened now.');
    case 'skip':
      return whyBusy(scene);
    case 'speed':
      if (!rulesetOf(scene).speedRounds) return 'These rules have no speed round.';
      return unless(scene.mayStartSpeed, 'A speed round cannot start now.');
    case 'goOn':
      return unless(moment === 'paused', 'Nothing is waiting for you to go on.');
    case 'fullScreen':
      return unless(document.fullscreenEnabled, 'This browser has no full screen.');
    default:
      return null;
  }
}

/** The referee is ahead of a moving wall, so a command might land on the next seat's turn. */
function whyBusy({ phase, held, outcome, ownSeats, turn }: Scene): string | null {
  if (outcome) return 'The game is over.';
  if (held) return 'Press Go on first.';
  if (phase !== 'wait') return null;
  return ownSeats.includes(turn) ? 'Wait for the wall to stop.' : 'Wait for this turn to end.';
}

function whyNoGuess({ phase, squares }: Scene): string {
  if (phase === 'speed') return 'A team must buzz first.';
  if (phase === 'transfer') return 'Choose the prize first.';
  const blank = squares.some(({ face, piece }) => face === 'puzzle' && !piece);
  return blank ? 'The puzzle has not arrived yet.' : 'A match earns a guess.';
}
