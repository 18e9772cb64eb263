import { MousePointerClick } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { HomographView } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { homographOf, useApp } from '../state/store.ts';
import { CommandButton } from './CommandButton.tsx';
import { EmptyState } from './EmptyState.tsx';

/** Renders its children for the chosen word, or asks the expert to choose one. */
export function OneWord({ children }: { children: (homograph: HomographView) => ReactNode }): ReactNode {
  const homograph = useApp((state) => homographOf(state, state.word));
  if (homograph) return <Fragment key={homograph.form}>{children(homograph)}</Fragment>;
  return (
    <main className="centred">
      <EmptyState
        icon={MousePointerClick}
        title={say`This screen is about one word`}
        text={say`Choose one from the list.`}
      >
        <CommandButton command="nextWord" look="primary" showsKey />
      </EmptyState>
    </main>
  );
}
