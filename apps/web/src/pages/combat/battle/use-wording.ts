import type { Amounts, Encounter, EncounterEvent, TimedBuff } from "@oddsmith/combat-ai/encounter";
import { own } from "@oddsmith/validation";
import { useFormat, useText } from "../../../state/language.js";
import { battleMessages } from "./messages.js";

/** Puts a battle's data into the visitor's language. */
export interface Wording {
  /** The name of an enemy, a skill, an item or a reward. */
  name(key: string): string;
  buff(buff: TimedBuff): string;
  event(event: EncounterEvent): string;
}

export function useWording({ enemies }: Encounter): Wording {
  const text = useText(battleMessages);
  const format = useFormat();
  const name = (key: string): string => own(text.names, key) ?? key;
  // A hero's name is the visitor's own text, and is never translated.
  const who = (id: string): string => (enemies.some((enemy) => enemy.id === id) ? name(id) : id);
  const buff = ({ type, power }: TimedBuff): string =>
    power ? `${name(type)} +${power}` : name(type);
  const rewards = (amounts: Amounts): string =>
    Object.entries(amounts)
      .map(([key, amount]) => `${amount} ${name(key)}`)
      .join(", ");

  const event = (it: EncounterEvent): string => {
    switch (it.kind) {
      case "target_picked": {
        const chosen = it.explanation.candidates.find(({ id }) => id === it.explanation.picked);
        if (!chosen) return text.noTarget(who(it.actor));
        return text.picks(who(it.actor), chosen.id, format.chance(chosen.chance));
      }
      case "attacked":
        return (it.hit ? text.hits : text.misses)(who(it.actor), who(it.target));
      case "move_used":
      case "skill_used":
      case "item_used":
        return text.uses(who(it.actor), name(it.name));
      case "move_failed":
        return text.misses(who(it.actor), who(it.target));
      case "waited":
        return text.waits(who(it.actor));
      case "flee_tried":
        return (it.escaped ? text.escapes : text.stays)(it.actor);
      case "damaged":
        return text.loses(who(it.target), it.amount);
      case "healed":
        return text.regains(who(it.target), it.amount);
      case "buff_added":
        return text.gains(who(it.target), buff(it.buff));
      case "buff_expired":
        return text.expires(who(it.target), buff(it.buff));
      case "defeated":
        return text.falls(who(it.target));
      case "raised":
        return text.rises(who(it.target));
      case "paid":
      case "drained":
        return text.pays(who(it.target), `${it.amount} ${it.stat}`);
      case "restored":
        return text.recovers(who(it.target), `${it.amount} ${it.stat}`);
      case "status_added":
        return text.gains(who(it.target), it.status);
      case "status_acted":
        return text.suffers(who(it.target), it.status);
      case "status_ended":
        return text.expires(who(it.target), it.status);
      case "turn_lost":
        return text.losesTurn(who(it.actor), it.status);
      case "wave_started":
        return text.wave(it.wave);
      case "phase_started":
        return text.phase(it.phase);
      case "round_started":
        return text.round(it.round);
      case "battle_ended":
        return `${text.outcomes[it.outcome]}.`;
      case "rewarded":
        return text.earns(it.target, rewards(it.rewards));
    }
  };
  return { name, buff, event };
}
