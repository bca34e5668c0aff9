/** "3 under par". */
export function againstPar(turns: number, par: number): string {
  if (turns === par) return 'Right on par';
  return turns < par ? `${par - turns} under par` : `${turns - par} over par`;
}
