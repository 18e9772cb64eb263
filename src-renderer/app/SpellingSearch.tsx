import type { ReactNode } from 'react';
import { call } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { say } from '../i18n/say.ts';
import { fetchSpellings } from '../state/homographs.ts';
import { chooseWord } from '../state/navigation.ts';
import { notifyOfError } from '../state/store.ts';

/** The box that narrows a text's word list. Enter opens the first spelling, and hands the keys back. */
export function SpellingSearch({
  text,
  onChange,
}: {
  text: string;
  onChange: (text: string) => void;
}): ReactNode {
  async function openFirst(input: HTMLInputElement): Promise<void> {
    // The list may still be showing the answer to an earlier key.
    const [first] = await call('corpus.spellings', { text });
    if (first === undefined) return;
    await inOrder(() => fetchSpellings([first]));
    input.blur();
    onChange('');
    chooseWord(first);
  }

  return (
    <div className="spelling-search">
      <input
        type="search"
        dir={text ? 'auto' : undefined}
        aria-label={say`Find a spelling`}
        placeholder={say`Find a spelling`}
        value={text}
        onChange={({ target }) => onChange(target.value)}
        onFocus={({ target }) => target.select()}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Enter' && text.trim()) openFirst(currentTarget).catch(notifyOfError);
        }}
      />
    </div>
  );
}
