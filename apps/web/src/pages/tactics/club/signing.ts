import { type Draft, type DraftSlot, fill, type Pool, withLineUpOf, withPlayer } from "../draft.js";

function ratingsOf({ formation }: Draft): string {
  return JSON.stringify(formation.map(({ player }) => player?.attributes ?? {}));
}

/**
 * The tactic on the pitch under a new squad, or nothing if that changes none of it. Its roles stay.
 * Players who are in the squad keep their places, with its ratings. If any is gone, the squad's own
 * line-up takes the pitch, or else its strongest players step in.
 */
export function signed(draft: Draft, pool: Pool): Draft | undefined {
  const inSquad = ({ player }: DraftSlot) =>
    pool.squad.players.find(({ id, name }) => `${id}` === `${player?.id}` && name === player?.name);
  const vacant = draft.formation.map(({ cell, role }) => ({ cell, role }));
  const stayed = draft.formation.reduce<Draft>(
    (next, slot, index) => {
      const player = inSquad(slot);
      return player ? withPlayer(next, index, player) : next;
    },
    { ...draft, formation: vacant },
  );

  const named = draft.formation.filter(({ player }) => player);
  if (named.length > 0 && named.every(inSquad)) {
    return ratingsOf(stayed) === ratingsOf(draft) ? undefined : stayed;
  }
  return withLineUpOf(draft, pool) ?? { ...draft, formation: fill(stayed.formation, pool) };
}
