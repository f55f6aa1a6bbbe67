import { VariablePointerValue } from "inkjs/engine/Value";
import { VariableAssignment } from "inkjs/engine/VariableAssignment";
import { VariableReference } from "inkjs/engine/VariableReference";
import { type Code, Command, type Instruction } from "../code/code.js";
import { literalOf, type Operands, operatorOf } from "./operands.js";

const COUNTS = [
  Command.ChoiceCount,
  Command.Turns,
  Command.TurnsSince,
  Command.ReadCount,
  Command.VisitIndex,
  Command.Random,
  Command.SequenceShuffleIndex,
];

/** The instructions whose value is sure to be a number or a truth value. */
export function numbersIn(
  { instructions }: Code,
  operands: Operands,
): Set<Instruction | undefined> {
  const assignments = instructions.flatMap((instruction) => {
    const { object } = instruction;
    if (!(object instanceof VariableAssignment)) return [];
    return { name: object.variableName, value: operands.of(instruction)[0] };
  });
  // Every variable is taken for a number until something else may be put in it.
  const names = new Set(assignments.map(({ name }) => name));
  for (const { object } of instructions) {
    if (object instanceof VariablePointerValue) names.delete(object.variableName);
  }
  for (;;) {
    const numbers = new Set<Instruction | undefined>();
    const isNumber = (instruction: Instruction): boolean => {
      const { object, command } = instruction;
      if (command !== undefined) return COUNTS.includes(command);
      if (object instanceof VariableReference)
        return !!object.pathForCount || names.has(object.name);
      if (operatorOf(instruction) === undefined) return literalOf(instruction) !== undefined;
      return operands.of(instruction).every((operand) => numbers.has(operand));
    };
    for (const instruction of instructions) if (isNumber(instruction)) numbers.add(instruction);

    const { size } = names;
    for (const { name, value } of assignments) if (!numbers.has(value)) names.delete(name);
    if (names.size === size) return numbers;
  }
}
