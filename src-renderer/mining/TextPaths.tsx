import { useId, type ReactNode } from 'react';
import { PathList } from '../ui/PathList.tsx';
import { useTexts } from './store.ts';
import { t } from '../i18n/i18n.ts';

const TITLES = {
  paths: () => t('mining.lists.paths'),
  pointed: () => t('mining.lists.pointed'),
  lexicons: () => t('mining.lists.lexicons'),
};

const HINTS = {
  paths: () => t('mining.listHints.paths'),
  pointed: () => t('mining.listHints.pointed'),
  lexicons: () => t('mining.listHints.lexicons'),
};

export function TextPaths({ list }: { list: 'paths' | 'pointed' | 'lexicons' }): ReactNode {
  const id = useId();
  const paths = useTexts((texts) => texts[list]);
  const files = { kind: 'files', label: t('mining.addFiles') } as const;
  return (
    <div className="field" role="group" aria-labelledby={id}>
      <span id={id}>{TITLES[list]()}</span>
      <PathList
        paths={paths}
        onChange={(all) => useTexts.setState({ [list]: all })}
        adders={list === 'lexicons' ? [files] : [{ kind: 'folder', label: t('mining.addFolder') }, files]}
        hint={HINTS[list]()}
      />
    </div>
  );
}
