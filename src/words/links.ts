import { CardFault } from '../engine/packs/links/answer-card';
import { PackLinkFault } from '../engine/packs/links/pack-link';
import { PACK_FAULTS } from './packs';
import { Words, say } from './wording';

type LinkFault = PackLinkFault | CardFault;

const FAULTS: Words<LinkFault> = {
  ...PACK_FAULTS,
  'damaged-link': 'This link is damaged. Ask for it to be sent again.',
  'newer-link': 'This link is from a newer version of the game. Update the game to open it.',
  'cut-off-link': 'This link is cut off. Copy the whole of it, or ask for it to be sent again.',
  'large-link': 'This link holds more than a link may. Ask for a file instead.',
  'unplayable-link': ({ fault }) => `This link cannot be played. ${linkFaultWords(fault)}`,
  'large-pack': 'This pack is too big for a link. Send it as a file instead.',
  'photos-in-link': 'A link cannot carry photos. Send the pack as a file instead.',
  'link-names-photo':
    'This link names a photo, and a link cannot carry photos. Ask for the pack as a file instead.',
  'stale-try-out':
    'This puzzle has a photo, so it plays only while it is in the editor of the workshop where it was made. Save it in a pack to keep it or send it.',
  'long-sender': ({ length, most }) => `The sender has ${length} characters; the most is ${most}.`,
  'long-message': ({ length, most }) =>
    `The message has ${length} characters; the most is ${most}.`,
  'damaged-card': 'This answer card is damaged or cut off. Scan its code again.',
  'newer-card': 'This answer card is from a newer version of the game. Update the game to open it.',
};

/** Why the link of a pack, a challenge or an answer card cannot be made or opened. */
export function linkFaultWords(fault: LinkFault): string {
  return say<LinkFault>(FAULTS, fault);
}
