/** By the team's number. Each suggests its colour and its mark, which are in styles/_teams.scss. */
export const TEAM_NAMES: readonly string[] = [
  'Red Hearts',
  'Blue Drops',
  'Gold Stars',
  'Green Pines',
  'Purple Crowns',
  'Orange Bolts',
  'Pink Gems',
  'Silver Moons',
];
