import { type ReactNode, useId, useState } from "react";
import { useFormat, useText } from "../state/language.js";
import { uiMessages } from "./messages.js";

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
  children(id: string): ReactNode;
}

function Field({ label, hideLabel, shownValue, children }: FrameProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <div className={hideLabel ? "visually-hidden" : "field-label"}>
        <label htmlFor={id}>{label}</label>
        {shownValue && <span className="field-value">{shownValue}</span>}
      </div>
      {children(id)}
    </div>
  );
}

export function TextField({
  value,
  onChange,
  maxLength = 60,
  ...frame
}: FieldProps<string> & { readonly maxLength?: number }): ReactNode {
  return (
    <Field {...frame}>
      {(id) => (
        <input
          id={id}
          type="text"
          value={value}
          maxLength={maxLength}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

/** Passes on only numbers in range. While the text is not one, it says so and the value stands. */
export function NumberField({
  value,
  onChange,
  min,
  max,
  step = 1,
  ...frame
}: RangeProps): ReactNode {
  const text = useText(uiMessages);
  const [draft, setDraft] = useState<string>();
  const wholeOnly = Number.isInteger(step);
  const accepts = (typed: string): boolean => {
    const number = typed === "" ? Number.NaN : Number(typed);
    return number >= min && number <= max && (!wholeOnly || Number.isInteger(number));
  };
  const isInvalid = draft !== undefined && !accepts(draft);
  const describeRange = wholeOnly ? text.integerBetween : text.numberBetween;
  return (
    <Field {...frame}>
      {(id) => (
        <>
          <input
            {...{ id, min, max, step }}
            type="number"
            value={draft ?? value}
            aria-invalid={isInvalid}
            onBlur={() => setDraft(undefined)}
            onChange={({ target }) => {
              setDraft(target.value);
              if (accepts(target.value)) onChange(Number(target.value));
            }}
          />
          {isInvalid && (
            <span className="field-error" role="alert">
              {describeRange(min, max)}
            </span>
          )}
        </>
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
