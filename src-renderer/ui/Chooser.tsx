import { useState, type ReactNode } from 'react';
import { ListBoxItem, useFilter } from 'react-aria-components';
import { toBareWord } from '../../src-main/hebrew/words.ts';
import type { Chord } from '../commands/keys.ts';
import { say } from '../i18n/say.ts';
import { closeDialog } from '../state/store.ts';
import { Dialog } from './Dialog.tsx';
import { Key } from './Key.tsx';
import { SearchList } from './SearchList.tsx';

/** Thousands of options take seconds to draw. */
const MOST_SHOWN = 150;

export interface Entry {
  label: string;
  /** For entries whose labels may be equal. */
  id?: string;
  /** Shown in place of the label. */
  content?: ReactNode;
  /** Typing exactly this word puts the entry first. */
  word?: string;
  chord?: Chord | undefined;
  run: () => void;
}

export interface ChooserProps {
  title: string;
  prompt: string;
  entries: Entry[];
  /** What to say while there are no entries. */
  empty?: string | undefined;
  /** Entries made from what was typed, after those that match it. */
  entriesFor?: (text: string) => Entry[];
}

/** A dialog for choosing one entry of a list, filtered by any of its words. */
export function Chooser({ title, prompt, entries, empty, entriesFor }: ChooserProps): ReactNode {
  const [text, setText] = useState('');
  const filter = useFilter({ sensitivity: 'base' });
  const words = toBareWord(text).split(/\s+/);
  const matches = entries.filter(({ label }) =>
    words.every((word) => filter.contains(toBareWord(label), word)),
  );
  const isExact = ({ word }: Entry): boolean =>
    word !== undefined && toBareWord(word).toLowerCase() === toBareWord(text).trim().toLowerCase();
  const shown = [
    ...matches.filter(isExact),
    ...matches.slice(0, MOST_SHOWN),
    ...(entriesFor?.(toBareWord(text)) ?? []),
  ];
  return (
    <Dialog title={title} layout="search">
      <SearchList
        label={prompt}
        text={text}
        onText={setText}
        empty={empty ?? say`Nothing here by that name.`}
      >
        {[...new Map(shown.map((entry) => [entry.id ?? entry.label, entry]))].map(
          ([id, { label, content, chord, run }]) => (
            <ListBoxItem
              key={id}
              id={id}
              textValue={label}
              onAction={() => {
                closeDialog();
                run();
              }}
            >
              <span className="grow">{content ?? label}</span>
              {chord && <Key chord={chord} />}
            </ListBoxItem>
          ),
        )}
        {matches.length > MOST_SHOWN && (
          <ListBoxItem id="more" className="muted" isDisabled>
            {say`There are more. Type to narrow the list.`}
          </ListBoxItem>
        )}
      </SearchList>
    </Dialog>
  );
}
