// Names for a room that would rather not show its own. Stored rooms are replayed by these lists, so
// a word may be replaced, but none added or moved.
const QUALITIES = (
  'Amber Bold Brave Breezy Bright Brisk Calm Cheery Clever Cosmic Daring Dapper Eager Fleet Gallant ' +
  'Gentle Golden Grand Jolly Keen Lively Lucky Merry Mighty Nimble Noble Plucky Polar Royal Snowy ' +
  'Sunny Witty'
).split(' ');
const CREATURES = (
  'Alpaca Badger Bison Condor Cricket Dolphin Dragon Eagle Falcon Ferret Finch Gazelle Gecko Heron ' +
  'Ibis Jaguar Kestrel Koala Lemur Llama Lynx Marmot Narwhal Ocelot Osprey Otter Panda Penguin ' +
  'Puffin Robin Toucan Wombat'
).split(' ');

export const MADE_UP_NAMES = QUALITIES.length * CREATURES.length;
/** It shares no factor with their number, so no two members get the same. */
const STRIDE = 397;

export function madeUpName(member: number, seed: number): string {
  const index = (member * STRIDE + seed) % MADE_UP_NAMES;
  return `${QUALITIES[index % QUALITIES.length]} ${CREATURES[Math.floor(index / QUALITIES.length)]}`;
}
