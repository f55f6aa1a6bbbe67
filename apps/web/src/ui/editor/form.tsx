import { type ReactNode, useState } from "react";
import { attempt } from "../../state/attempt.js";
import { useText } from "../../state/language.js";
import { type Read, type Written, written } from "../../state/text/written.js";
import { type Patch, patchYaml } from "../../state/text/yaml.js";
import { Notice } from "../notice.js";
import { editorMessages } from "./messages.js";

/** Controls that edit a written definition. */
export interface Form {
  /** Changes the text, unless it would then not load. */
  patch(...patches: readonly Patch[]): void;
  /** While the text does not load, an edit here would write over it. */
  readonly isLocked: boolean;
  /** Why the last edit was not made. */
  readonly refusal?: string;
}

export function useForm<T>(
  current: Written<T>,
  read: Read<T>,
  onChange: (next: Written<T>) => void,
): Form {
  const [refused, setRefused] = useState<{ of: Written<T>; error: string }>();
  return {
    isLocked: current.draft !== undefined,
    refusal: refused?.of === current ? refused.error : undefined,
    patch(...patches) {
      if (current.draft) return;
      const { value, error } = attempt(() => written(patchYaml(current.text, patches), read));
      if (error === undefined) onChange(value);
      else setRefused({ of: current, error });
    },
  };
}

interface FormFieldsProps {
  readonly form: Form;
  readonly children: ReactNode;
}

export function FormFields({ form, children }: FormFieldsProps): ReactNode {
  const text = useText(editorMessages);
  return (
    <fieldset className="plain-group stack" disabled={form.isLocked}>
      {form.isLocked && <p className="small muted">{text.locked}</p>}
      {children}
      {form.refusal && <Notice title={text.badEdit} detail={form.refusal} />}
    </fieldset>
  );
}
