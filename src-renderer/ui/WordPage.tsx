import { MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HomographView } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { useHomographView } from '../state/homographs.ts';
import { useApp } from '../state/store.ts';
import { CommandButton } from './CommandButton.tsx';
import { EmptyState } from './EmptyState.tsx';
import { Page } from './Page.tsx';
import { Word } from './Sentence.tsx';

interface Props {
  summary: string;
  isNarrow?: boolean;
  tools?: (homograph: HomographView) => ReactNode;
  children: (homograph: HomographView) => ReactNode;
}

/** A page about the chosen word, which asks the expert to choose one if there is none. */
export function WordPage({ tools, children, ...rest }: Props): ReactNode {
  const homograph = useHomographView(useApp((state) => state.word));
  if (homograph) {
    return (
      <Page key={homograph.form} title={<Word>{homograph.form}</Word>} tools={tools?.(homograph)} {...rest}>
        {children(homograph)}
      </Page>
    );
  }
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
