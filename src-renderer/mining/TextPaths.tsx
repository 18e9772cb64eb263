import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PathList } from '../ui/PathList.tsx';
import { useTexts } from './store.ts';

export function TextPaths({ list }: { list: 'paths' | 'pointed' | 'lexicons' }): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const paths = useTexts((texts) => texts[list]);
  const files = { kind: 'files', label: t('mining.addFiles') } as const;
  return (
    <div className="field" role="group" aria-labelledby={id}>
      <span id={id}>{t(`mining.lists.${list}`)}</span>
      <PathList
        paths={paths}
        onChange={(all) => useTexts.setState({ [list]: all })}
        adders={list === 'lexicons' ? [files] : [{ kind: 'folder', label: t('mining.addFolder') }, files]}
        hint={t(`mining.listHints.${list}`)}
      />
    </div>
  );
}
