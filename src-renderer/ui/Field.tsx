import { useId, type ComponentProps, type ReactNode } from 'react';
import { directionOf } from './direction.ts';

interface Props extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  label: string;
  hint?: string;
  value: string;
  onChange: (value: string) => void;
}

export function Field({ label, hint, value, onChange, ...rest }: Props): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        aria-describedby={hint && `${id}-hint`}
        autoComplete="off"
        dir={/\p{L}/u.test(value) ? directionOf(value) : undefined}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        {...rest}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
