import type { ReactNode } from 'react';
import { Text, TextArea, TextField } from 'react-aria-components';
import { directionOf } from './direction.ts';

interface Props {
  label: string;
  hint: string;
  value: string;
  onChange: (value: string) => void;
  rows?: number;
  dir?: 'rtl';
}

/** The one text of a dialog, with the caret at its end. */
export function TextBox({ label, hint, value, onChange, rows = 3, dir }: Props): ReactNode {
  return (
    <TextField className="field" aria-label={label} value={value} onChange={onChange}>
      <TextArea
        ref={focusAtEnd}
        autoFocus
        dir={dir ?? (value ? directionOf(value) : undefined)}
        rows={rows}
        maxLength={10_000}
      />
      <Text slot="description">{hint}</Text>
    </TextField>
  );
}

function focusAtEnd(box: HTMLTextAreaElement | null): void {
  box?.setSelectionRange(box.value.length, box.value.length);
}
