import { PencilLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { Button } from './Button.tsx';
import type { Draft } from './draft.ts';

/** Says that a form shows a restored draft, which could otherwise be mistaken for saved text. */
export function RestoredDraft({ draft }: { draft: Draft }): ReactNode {
  if (!draft.isRestored) return null;
  return (
    <p className="restored-draft">
      <PencilLine />
      <span className="grow">
        {say`This is what you typed before. It is not saved yet.`}{' '}
        {draft.newerTexts.length > 0 && <b>{say`It would replace this, which was saved since:`}</b>}
        {draft.newerTexts.map((text, index) => (
          <span key={index} className="newer-text" dir="auto">
            {text}
          </span>
        ))}
      </span>
      <Button
        look="quiet"
        onClick={({ currentTarget }) => {
          currentTarget.form?.querySelector<HTMLElement>('textarea, input')?.focus();
          draft.discard();
        }}
      >
        {say`Discard it`}
      </Button>
    </p>
  );
}
