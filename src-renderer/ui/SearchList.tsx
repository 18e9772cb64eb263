import { useCallback, type ReactNode } from 'react';
import { Autocomplete, Input, ListBox, TextField } from 'react-aria-components';

interface Props {
  label: string;
  text: string;
  onText: (text: string) => void;
  /** Called on Enter while no entry is highlighted. If it is given, typing highlights no entry. */
  onSubmit?: () => void;
  /** How many characters at the end of the text start selected, to be typed over. */
  selectedEnd?: number;
  dir?: 'ltr' | 'rtl';
  empty: string;
  children: ReactNode;
}

/** A text box over a list that the arrow keys walk without leaving the box. */
export function SearchList(props: Props): ReactNode {
  const { label, text, onText, onSubmit, selectedEnd = 0, dir, empty, children } = props;
  const selectEnd = useCallback(
    (input: HTMLInputElement | null) =>
      input?.setSelectionRange(input.value.length - selectedEnd, input.value.length),
    [selectedEnd],
  );
  return (
    <Autocomplete inputValue={text} onInputChange={onText} disableAutoFocusFirst={onSubmit !== undefined}>
      <TextField aria-label={label}>
        <Input
          autoFocus
          ref={selectEnd}
          role="combobox"
          aria-expanded
          dir={dir}
          placeholder={label}
          onKeyDownCapture={(event) => {
            const highlighted = event.currentTarget
              .closest('.dialog')
              ?.querySelector('[role=option][data-focused]');
            if (event.key !== 'Enter' || highlighted || !onSubmit) return;
            event.preventDefault();
            event.stopPropagation();
            onSubmit();
          }}
        />
      </TextField>
      <ListBox
        className="search-list"
        aria-label={label}
        renderEmptyState={() => <p className="search-empty">{empty}</p>}
      >
        {children}
      </ListBox>
    </Autocomplete>
  );
}
