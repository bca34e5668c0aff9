/**
 * Follows the code when an author tries a puzzle out, so that the stage does not take it for one
 * that was sent. A link's reader ignores whatever follows the checksum.
 */
export const OWN_MARK = '-own';
