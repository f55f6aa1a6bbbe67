import { type ReactNode, useId } from "react";
import { useFormat, useText } from "../state/language.js";
import { uiMessages } from "./messages.js";
import { useEntry } from "./use-entry.js";

interface FieldProps<T> {
  readonly label: string;
  /** Keeps the label for screen readers only, where a column heading says the same. */
  readonly hideLabel?: boolean;
  readonly value: T;
  onChange(value: T): void;
}

interface RangeProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

export interface Option<T> {
  readonly value: T;
  readonly label: string;
}

interface ChoiceProps<T> extends FieldProps<T> {
  readonly options: readonly Option<T>[];
}

interface FrameProps extends Pick<FieldProps<unknown>, "label" | "hideLabel"> {
  readonly shownValue?: string;
  readonly error?: string | false;
  children(id: string): ReactNode;
}

function Field({ label, hideLabel, shownValue, error, children }: FrameProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <div className={hideLabel ? "visually-hidden" : "field-label"}>
        <label htmlFor={id}>{label}</label>
        {shownValue && <span className="field-value">{shownValue}</span>}
      </div>
      {children(id)}
      {error && (
        <span className="field-error" role="alert">
          {error}
        </span>
      )}
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  readonly maxLength?: number;
  /** What the text must be, and what to say while it is not. */
  readonly rule?: { holds(typed: string): boolean; readonly message: string };
}

export function TextField({
  value,
  onChange,
  maxLength = 60,
  rule,
  ...frame
}: TextProps): ReactNode {
  const entry = useEntry(
    value,
    (typed) => (!rule || rule.holds(typed) ? typed : undefined),
    onChange,
  );
  return (
    <Field {...frame} error={entry.isRefused && rule?.message}>
      {(id) => (
        <input
          {...{ id, maxLength }}
          type="text"
          value={entry.isRefused ? entry.typed : value}
          aria-invalid={entry.isRefused}
          onBlur={entry.leave}
          onChange={({ target }) => entry.type(target.value)}
        />
      )}
    </Field>
  );
}

/** Passes on only numbers in range. While the text is not one, it says so. */
export function NumberField({
  value,
  onChange,
  min,
  max,
  step = 1,
  ...frame
}: RangeProps): ReactNode {
  const text = useText(uiMessages);
  const wholeOnly = Number.isInteger(step);
  const parse = (typed: string): number | undefined => {
    const number = typed === "" ? Number.NaN : Number(typed);
    const fits = number >= min && number <= max && (!wholeOnly || Number.isInteger(number));
    return fits ? number : undefined;
  };
  const entry = useEntry(value, parse, onChange);
  const describeRange = wholeOnly ? text.integerBetween : text.numberBetween;
  return (
    <Field {...frame} error={entry.isRefused && describeRange(min, max)}>
      {(id) => (
        <input
          {...{ id, min, max, step }}
          type="number"
          value={entry.typed ?? value}
          aria-invalid={entry.isRefused}
          onBlur={entry.leave}
          onChange={({ target }) => entry.type(target.value)}
        />
      )}
    </Field>
  );
}

export function Slider({ value, onChange, min, max, step, ...frame }: RangeProps): ReactNode {
  const format = useFormat();
  return (
    <Field {...frame} shownValue={format.number(value, 2)}>
      {(id) => (
        <input
          {...{ id, min, max, step, value }}
          type="range"
          onChange={(event) => onChange(event.target.valueAsNumber)}
        />
      )}
    </Field>
  );
}

export function SelectField<T extends string>({
  value,
  onChange,
  options,
  ...frame
}: ChoiceProps<T>): ReactNode {
  return (
    <Field {...frame}>
      {(id) => (
        <select id={id} value={value} onChange={(event) => onChange(event.target.value as T)}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({ label, hideLabel, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      <span className={hideLabel ? "visually-hidden" : undefined}>{label}</span>
    </label>
  );
}

/** A few choices side by side. Its label is for screen readers only. */
export function Segmented<T extends string | number>({
  label,
  value,
  onChange,
  options,
}: ChoiceProps<T>): ReactNode {
  return (
    <fieldset className="segmented" aria-label={label}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}
