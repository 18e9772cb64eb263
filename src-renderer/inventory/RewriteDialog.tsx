import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { formatMarked, TARGET_MARK } from '../../src-main/hebrew/sentence.ts';
import { closeDialog } from '../state/store.ts';
import { commit } from '../state/writes.ts';
import { Choice } from '../ui/Choice.tsx';
import { useDraft } from '../ui/draft.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Problem } from '../ui/Problem.tsx';
import { SentenceLine, SentenceText } from '../ui/Sentence.tsx';
import { TextBox } from '../ui/TextBox.tsx';
import { followTarget, targetsIn, textOf } from './targets.ts';
import './inventory.css';

export function RewriteDialog({
  occurrence: { id, homograph, sentence, rivalTexts },
}: {
  occurrence: OccurrenceView;
}): ReactNode {
  const { t } = useTranslation();
  const [draft, setDraft] = useDraft(['text', id], { text: textOf(sentence), marked: sentence });
  const { text, marked } = draft.value;
  const targets = targetsIn(text, homograph, marked);
  const chosen = followTarget(targets, marked);

  function edit(typed: string): void {
    const line = typed.replaceAll(TARGET_MARK, '').replace(/[\r\n]+/g, ' ');
    setDraft({ text: line, marked: followTarget(targetsIn(line, homograph, marked), marked) ?? marked });
  }

  async function save(): Promise<void> {
    if (!chosen) return;
    if (rivalTexts.length > 0 || formatMarked(chosen) !== formatMarked(sentence))
      await commit('review.rewrite', { id, text: formatMarked(chosen) });
    draft.forget();
    closeDialog();
  }

  return (
    <FormDialog
      title={t('commands.rewrite')}
      submit={t('inventory.save')}
      layout="wide"
      onSubmit={save}
      draft={draft}
    >
      <div className="rewrite">
        <TextBox
          label={t('review.sentence')}
          hint={t('rewrite.hint')}
          dir="rtl"
          value={text}
          onChange={edit}
        />
        {chosen ? (
          <SentenceText sentence={chosen} />
        ) : (
          <Problem>{t('rewrite.noTarget', { homograph })}</Problem>
        )}
        {chosen && targets.length > 1 && (
          <Choice
            label={t('rewrite.target')}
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
