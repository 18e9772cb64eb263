import type { ReactNode } from 'react';
import { Label, RadioButton, RadioField, RadioGroup } from 'react-aria-components';

interface Props<Value extends string> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  options: { value: Value; label: ReactNode; hint?: string }[];
  isInline?: boolean;
}

export function Choice<Value extends string>(props: Props<Value>): ReactNode {
  const { label, value, onChange, options, isInline } = props;
  return (
    <RadioGroup
      className="choice"
      orientation={isInline ? 'horizontal' : 'vertical'}
      value={value}
      onChange={(chosen) => onChange(chosen as Value)}
    >
      <Label>{label}</Label>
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
