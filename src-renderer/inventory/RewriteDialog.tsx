import type { ReactNode } from 'react';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { formatMarked, TARGET_MARK } from '../../src-main/hebrew/sentence.ts';
import { say } from '../i18n/say.ts';
import { closeDialog } from '../state/store.ts';
import { commitEdit } from '../state/writes.ts';
import { Choice } from '../ui/Choice.tsx';
import { useDraft } from '../ui/draft.ts';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { SentenceLine, SentenceText } from '../ui/Sentence.tsx';
import { TextBox } from '../ui/TextBox.tsx';
import { followTarget, findTargets, toPlainText } from './targets.ts';
import './inventory.css';

export function RewriteDialog({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const { id, homograph, sentence, rivalTexts } = occurrence;
  const [draft, setDraft] = useDraft(['text', id], { text: toPlainText(sentence), marked: sentence });
  const { text, marked } = draft.value;
  const targets = findTargets(text, homograph, marked);
  const chosen = followTarget(targets, marked);

  function edit(typed: string): void {
    const line = typed.replaceAll(TARGET_MARK, '').replace(/[\r\n]+/g, ' ');
    setDraft({ text: line, marked: followTarget(findTargets(line, homograph, marked), marked) ?? marked });
  }

  async function save(): Promise<void> {
    if (!chosen) return;
    if (rivalTexts.length > 0 || formatMarked(chosen) !== formatMarked(sentence))
      await commitEdit('review.rewrite', { id, text: formatMarked(chosen) });
    draft.forget();
    closeDialog();
  }

  return (
    <FormDialog
      title={say`Fix the text or move the target`}
      submit={say`Save`}
      layout="wide"
      onSubmit={save}
      draft={draft}
    >
      <div className="rewrite">
        <TextBox
          label={say`The sentence`}
          hint={say`The sentence keeps its votes and decisions.`}
          dir="rtl"
          value={text}
          onChange={edit}
        />
        {chosen ? (
          <SentenceText sentence={chosen} />
        ) : (
          <ErrorMessage>{say`The sentence no longer holds ${homograph}.`}</ErrorMessage>
        )}
        {chosen && targets.length > 1 && (
          <Choice
            label={say`Which is the target?`}
            value={String(targets.indexOf(chosen))}
            onChange={(index) => setDraft({ text, marked: targets[Number(index)] ?? marked })}
            options={targets.map((target, index) => ({
              value: String(index),
              label: <SentenceLine sentence={target} />,
            }))}
          />
        )}
      </div>
    </FormDialog>
  );
}
