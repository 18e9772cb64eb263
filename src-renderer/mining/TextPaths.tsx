import { useId, type ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { PathList } from '../ui/PathList.tsx';
import { useRawText } from './store.ts';

const TITLES = {
  paths: () => say`Raw text`,
  pointed: () => say`Pointed text (optional)`,
  lexicons: () => say`Lexicon (optional)`,
};

const HINTS = {
  paths: () => say`Text files, folders, CSV, gzip or JSONL, of any size.`,
  pointed: () => say`Gives more readings, and a better ratio.`,
  lexicons: () => say`A UniMorph table or a CoNLL-U treebank.`,
};

export function TextPaths({ list }: { list: 'paths' | 'pointed' | 'lexicons' }): ReactNode {
  const id = useId();
  const paths = useRawText((texts) => texts[list]);
  const files = { kind: 'files', label: say`Add files` } as const;
  return (
    <div className="field" role="group" aria-labelledby={id}>
      <span id={id}>{TITLES[list]()}</span>
      <PathList
        paths={paths}
        onChange={(all) => useRawText.setState({ [list]: all })}
        adders={list === 'lexicons' ? [files] : [{ kind: 'folder', label: say`Add a folder` }, files]}
        hint={HINTS[list]()}
      />
    </div>
  );
}
