import type { ReactNode } from 'react';
import { Label, RadioButton, RadioField, RadioGroup } from 'react-aria-components';

interface Props<Value extends string> {
  label: ReactNode;
  value: Value;
  onChange: (value: Value) => void;
  options: { value: Value; label: ReactNode; hint?: string }[];
  isInline?: boolean;
  /** Shown between the label and the options. */
  children?: ReactNode;
}

export function Choice<Value extends string>(props: Props<Value>): ReactNode {
  const { label, value, onChange, options, isInline, children } = props;
  return (
    <RadioGroup
      className="choice"
      orientation={isInline ? 'horizontal' : 'vertical'}
      value={value}
      onChange={(chosen) => onChange(chosen as Value)}
    >
      <Label>{label}</Label>
      {children}
      {options.map((option) => (
        <RadioField key={option.value} value={option.value}>
          <RadioButton className="radio">
            <span>
              {option.label}
              {option.hint && <small>{option.hint}</small>}
            </span>
          </RadioButton>
        </RadioField>
      ))}
    </RadioGroup>
  );
}
