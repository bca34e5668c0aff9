import { MemberView, PeopleView } from '../../../engine/room/people';
import { OPENER, isStaff } from '../../../engine/room/seating';
import { isolated } from '../../../words/wording';

export interface LobbyGreeting {
  readonly heading: string;
  readonly line: string;
}

/** What the lobby says to anyone but its opener. */
export function greetingFor(
  { id, place }: MemberView,
  { members }: PeopleView,
  isFull: boolean,
): LobbyGreeting | null {
  if (id === OPENER) return null;
  if (isFull)
    return { heading: 'That’s all!', line: 'This room has had all the play it can hold.' };
  if (place === 'host') return { heading: 'You are the host', line: 'Start when you are ready.' };
  const starter = members.filter((one) => isStaff(one) && one.present).at(-1);
  return {
    heading: place === 'watcher' ? 'You are in the audience' : 'You are in!',
    line: starter
      ? `The show begins when ${isolated(starter.name || 'the opener')} is ready.`
      : 'Waiting for whoever runs the room to come back.',
  };
}
