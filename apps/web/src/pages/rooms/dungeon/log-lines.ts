import { type CapStatus, formatEvent, type RoomEvent } from "@oddsmith/room-spawner";
import type { Translated } from "../../../state/language.js";
import type { Entry } from "./dungeon.js";

type Wording = (event: RoomEvent, options: { readonly debug: boolean }) => string;

/** A line for each of an entry's events. */
export function linesOf(
  { action, events }: Entry,
  word: Wording,
): { kind: RoomEvent["kind"]; text: string }[] {
  return events.map((event) => ({
    kind: event.kind,
    text: word(event, { debug: action === "summon" }),
  }));
}

const REASONS = {
  drawn: "sorteado",
  guaranteed: "garantido",
  pack: "em bando",
  summoned: "invocado",
  replacement: "substituto",
};

const SHORT = {
  all_capped: "os limites barram tudo",
  nothing_affordable: "nada é tão barato",
  no_entry: "não resta o que sortear",
};

const LEFT_OUT = {
  when: "a condição não vale",
  weight: "o peso é 0 ou menos",
  chance: "sua chance é 0",
  no_repeat: "saiu há pouco",
  dealt: "acabou no saco",
  cap: "limite atingido",
  cost: "resta pouco para gastar",
  empty: "não resta o que sortear nele",
};

function reached({ kind, name }: CapStatus): string {
  return kind === "group" ? `limite de ${name} atingido` : "limite atingido";
}

function inPortuguese(event: RoomEvent): string {
  switch (event.kind) {
    case "spawned":
      return `Surgiu ${event.type} #${event.index} (${REASONS[event.reason]}).`;
    case "blocked": {
      const subject = event.reason === "summoned" ? `${event.type} ${event.request}` : event.type;
      const outcome = event.replacement === null ? "Nada entra" : `Entra ${event.replacement}`;
      return `Spawn de ${subject} bloqueado - ${reached(event.cap)}. ${outcome} no lugar.`;
    }
    case "unplaced":
      return `${event.type} ficou de fora - não há lugar livre.`;
    case "ended_short":
      return `A sala fica com ${event.left} a menos - ${SHORT[event.reason]}.`;
    case "left_out":
      return `${event.label} fora do sorteio - ${LEFT_OUT[event.reason]}.`;
    case "cut":
      return `${event.type} reduzido de ${event.rolled} para ${event.count} - não cabe mais.`;
    case "filled": {
      const caps = event.caps.map(
        ({ name, living, limit }) => `${name}: ${living}, limite: ${limit}`,
      );
      return `Inimigos gerados na sala: ${event.count}${caps.length > 0 ? ` (${caps.join("; ")})` : ""}`;
    }
    case "converted":
      return `${event.from} #${event.index} convertido em ${event.type} - ${reached(event.cap)}.`;
    case "over_cap":
      return `${event.type} #${event.index} mantido - ${reached(event.cap)}, mas não há substituto.`;
    case "unknown_type":
      return `Inimigo #${event.index} mantido - o tipo "${event.type}" não está na tabela.`;
  }
}

export const eventWording: Translated<Wording> = {
  en: formatEvent,
  "pt-BR": (event, { debug }) => `${debug ? "DEBUG: " : ""}${inPortuguese(event)}`,
};
