import { MemberView, PeopleView } from '../../../engine/room/room-view';
import { OPENER } from '../../../engine/room/seating';
import { isolated } from '../../../engine/wording';

export interface Greeting {
  readonly heading: string;
  readonly line: string;
}

/** What the lobby says to anyone but its opener. */
export function greetingFor(
  { id, place }: MemberView,
  { members, runner }: PeopleView,
): Greeting | null {
  if (id === OPENER) return null;
  if (id === runner) {
    return { heading: 'You run the room', line: 'The opener is away, so you start the show.' };
  }
  const starter = isolated(members.find((one) => one.id === runner)?.name || 'the opener');
  const line = `The show begins when ${starter} is ready.`;
  if (place === 'host') return { heading: 'You are the host', line };
  return { heading: place === 'watcher' ? 'You are in the audience' : 'You are in!', line };
}
