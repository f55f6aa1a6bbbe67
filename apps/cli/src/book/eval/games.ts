import {
  Agent,
  type AgentOptions,
  Character,
  GameRepository,
  type Playable,
  type PlayerInputAdapter,
} from "@oddsmith/gamebook-agent";
import { isOddsmithError } from "@oddsmith/validation";
import { ProviderFault } from "../models/fault.js";
import type { Transcript } from "./transcripts.js";

export const PROVIDER_FAULT = "provider_fault";

/** The player's own failings. They count as games lost. */
const FORFEITS = ["unusable_reply", "repeated_refusals"];

/** Whether a game counts. One that does not is taken up again by the next run. */
export function isFinished({ outcome }: { readonly outcome: string }): boolean {
  return outcome !== PROVIDER_FAULT && outcome !== "quit";
}

/** Plays one game until something stops it, and says what did. */
export async function playGame(
  book: Playable,
  player: PlayerInputAdapter,
  { signal, ...options }: AgentOptions<unknown> & { readonly signal: AbortSignal },
): Promise<Omit<Transcript, "game">> {
  const agent = new Agent(new Character(), new GameRepository(book), player, options);
  try {
    const { outcome } = await agent.run({ signal });
    return { outcome, save: agent.save };
  } catch (error) {
    const { save } = agent;
    if (signal.aborted) return { outcome: "quit", save };
    const isForfeit = isOddsmithError(error) && FORFEITS.includes(error.code);
    if (!isForfeit && !(error instanceof ProviderFault)) throw error;
    const { code, message } = error;
    return { outcome: isForfeit ? code : PROVIDER_FAULT, error: { code, message }, save };
  }
}
