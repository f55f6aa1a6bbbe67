import { createRng, type Rng } from "@oddsmith/chance";

const SCENES = 58;
const FLAGS = 18;
const SCALES = ["bold", "wary"];
const WORDS = "the lamp burns low and a door shuts far off while rain runs down cold glass".split(
  " ",
);

/** A flag is set in one scene, and read in about this many after it. */
const FLAG_LIFE = 9;

const HEADER = `
${SCALES.map((name) => `VAR ${name} = 0`).join("\n")}
${Array.from({ length: FLAGS }, (_, index) => `VAR flag${index} = false`).join("\n")}
-> scene0

=== function raise(ref scale)
~ scale = scale + 1

=== function lower(ref scale)
~ scale = scale - 1

=== aside
* [Think back] Nothing comes.
+ [Let it go]
- ->->
`;

const ENDINGS = `
=== scene${SCENES}
{ bold > 1 && wary >= 0: -> freed }
-> held

=== freed
The gate opens. # win
-> END

=== held
The gate stays shut.
-> END
`;

/** Writes the parts of one scene. */
class Scene {
  private readonly number: number;
  private readonly rng: Rng;

  constructor(number: number, rng: Rng) {
    this.number = number;
    this.rng = rng;
  }

  /** Every eighth scene is a hub of once-only choices. The others are two beats of a weave. */
  write(): string {
    const { number } = this;
    const body = number % 8 === 1 ? this.hub() : `${this.beat("a")}\n${this.beat("b")}`;
    const aside = number % 20 === 3 ? "-> aside ->" : "";
    const skip = `{ ${this.test()}: ${this.leap()} }`;
    return `=== scene${number}\n${this.lines(2)}\n${body}\n${aside}\n${skip}\n-> scene${number + 1}\n`;
  }

  private hub(): string {
    const topics = [0, 1, 2, 3].map((topic) => `* (a${topic}) ${this.choice()}\n-> topics`);
    return `- (topics) {|${this.prose(6)}}\n${topics.join("\n")}\n* {topics > 1} [Enough]\n-`;
  }

  private beat(name: string): string {
    const choices = [0, 1, 2].map((index) => {
      const leaves = index === 1 && this.below(3) === 0;
      const test = index === 2 && this.below(2) === 0 ? `{ ${this.test()} }` : "";
      return `* (${name}${index}) ${test} ${this.choice()}\n${leaves ? this.leap() : ""}`;
    });
    return `${choices.join("\n")}\n- {${name}0: ${this.prose(4)}} ${this.lines(1)}`;
  }

  private choice(): string {
    return `[${this.prose(2)}]\n${this.lines(2)}\n${this.effect()}`;
  }

  private leap(): string {
    return `-> scene${Math.min(this.number + 4 + this.below(12), SCENES)}`;
  }

  private effect(): string {
    const roll = this.below(20);
    if (roll < 2) return `~ ${this.below(2) === 0 ? "raise" : "lower"}(${SCALES[roll]})`;
    return roll < 5 ? `~ ${this.flag(0)} = true` : "";
  }

  private test(): string {
    const roll = this.below(5);
    if (roll < 2) return `${SCALES[roll]} > ${this.below(2)}`;
    if (roll === 2) return `scene${Math.max(this.number - 1 - this.below(3), 0)}.a1`;
    return `${roll === 3 ? "not " : ""}${this.flag(this.below(FLAG_LIFE))}`;
  }

  /** The flag of the scene that is this many back. */
  private flag(back: number): string {
    return `flag${Math.floor((Math.max(this.number - back, 0) * FLAGS) / SCENES)}`;
  }

  private lines(count: number): string {
    const line = (): string => {
      const varied =
        this.below(12) === 0 ? ` {${this.test()}: ${this.prose(3)}|${this.prose(3)}}` : "";
      return `${this.prose(13 + this.below(13))}${varied}.`;
    };
    return Array.from({ length: count }, line).join("\n");
  }

  private prose(words: number): string {
    return Array.from({ length: words }, () => WORDS[this.below(WORDS.length)]).join(" ");
  }

  private below(count: number): number {
    return Math.floor(this.rng() * count);
  }
}

/**
 * A story of the size and habits of inkle's The Intercept: about 100,000 characters and 340 choices,
 * of which a game takes about 30, in weaves and hubs, with flags, read counts, a tunnel, and two scales that functions move by `ref`.
 */
export function generatedInk(): string {
  const rng = createRng("generated ink");
  const scenes = Array.from({ length: SCENES }, (_, number) => new Scene(number, rng).write());
  return [HEADER, ...scenes, ENDINGS].join("\n");
}
