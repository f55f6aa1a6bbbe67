import { Numbering } from "../tables/numbering.js";

/** Words of this many bits stay small integers in every JavaScript engine. */
export const WORD_BITS = 30;

/** A variable that has been seen with more than one value. */
interface Field {
  readonly slot: number;
  /** A value's code is its number here. The initial value has 0. */
  readonly codes: Numbering<number>;
  /** For each bit of a code, from the lowest: its word in a key, and its mask there. */
  readonly words: number[];
  readonly masks: number[];
}

/**
 * Packs states into keys of as few bits as their values need, with no range declared. A variable
 * gets the next free bit whenever it has outgrown its own, so every earlier key stays valid.
 */
export class Packer {
  /** The words in a key. It grows. */
  width = 1;
  readonly fields: Field[] = [];
  private readonly bySlot: (Field | undefined)[];
  private readonly initial: readonly number[];
  private bits = 0;

  /** A slot past the end of `initial` begins at 0. */
  constructor(initial: readonly number[]) {
    this.initial = initial;
    this.bySlot = initial.map(() => undefined);
  }

  varies(slot: number): boolean {
    return this.bySlot[slot] !== undefined;
  }

  /** The code of a value, which is new if the value is. That can add to the `width`. */
  codeOf(slot: number, value: number): number {
    if (value === (this.initial[slot] ?? 0)) return 0;
    const field = this.bySlot[slot] ?? this.addField(slot);
    const code = field.codes.add(value);
    if (code >> field.masks.length > 0) {
      const bit = this.bits++;
      this.width = Math.floor(bit / WORD_BITS) + 1;
      field.words.push(this.width - 1);
      field.masks.push(1 << (bit % WORD_BITS));
    }
    return code;
  }

  /** Flips the bits of a slot's code in the key that begins at `start`. */
  flip(key: Int32Array, start: number, slot: number, code: number): void {
    for (let bit = 0; code >> bit > 0; bit++) {
      if (((code >> bit) & 1) === 0) continue;
      const { words, masks } = this.bySlot[slot] as Field;
      (key[start + (words[bit] as number)] as number) ^= masks[bit] as number;
    }
  }

  /** Writes the value and the code of every variable that varies. */
  unpack(key: Int32Array, values: number[], codes?: Int32Array): void {
    for (const field of this.fields) {
      const { slot, words, masks } = field;
      let code = 0;
      for (let bit = 0; bit < masks.length; bit++) {
        if ((key[words[bit] as number] as number) & (masks[bit] as number)) code |= 1 << bit;
      }
      values[slot] = field.codes.values[code] as number;
      if (codes) codes[slot] = code;
    }
  }

  private addField(slot: number): Field {
    const field: Field = { slot, codes: new Numbering(), words: [], masks: [] };
    field.codes.add(this.initial[slot] ?? 0);
    this.bySlot[slot] = field;
    this.fields.push(field);
    return field;
  }
}
