import { MousePointerClick } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HomographView } from '../../src-main/api/types.ts';
import { homographOf, useApp } from '../state/store.ts';
import { CommandButton } from './CommandButton.tsx';
import { EmptyState } from './EmptyState.tsx';

/** For a screen that has nothing to say of all words together. */
export function OneWord({ children }: { children: (homograph: HomographView) => ReactNode }): ReactNode {
  const { t } = useTranslation();
  const homograph = useApp((state) => homographOf(state, state.word));
  if (homograph) return <Fragment key={homograph.form}>{children(homograph)}</Fragment>;
  return (
    <main className="centred">
      <EmptyState icon={MousePointerClick} title={t('app.oneWord.title')} text={t('app.oneWord.text')}>
        <CommandButton command="nextWord" look="primary" showsKey />
      </EmptyState>
    </main>
  );
}
